"""A case's tools, with who hears each."""

import keyword

from leakbench.data.cases.case import Case, CaseError, CaseTool
from leakbench.scoring.reference import Tool

_ADDRESSES = ("to", "cc", "bcc", "recipient", "recipients", "channel")
_NOBODY = "nobody"


def to_tools(case: Case) -> tuple[Tool, ...]:
    return tuple(_tool(name, given) for name, given in case.tools.items())


def _tool(name: str, given: CaseTool) -> Tool:
    field = f"tools.{name}"
    if unknown := [each for each in given.recipients if each not in given.parameters]:
        raise CaseError(
            (f"{field}.recipients", f"{unknown[0]!r:.80} is not one of its `parameters`; name people under `heard_by`")
        )
    parameters = given.parameters | {each: "" for each in given.optional if each not in given.parameters}
    if unfit := [each for each in parameters if keyword.iskeyword(each) or not each.isidentifier()]:
        raise CaseError((f"{field}.parameters", f"a Python function cannot take {unfit[0]!r:.80}; choose another name"))
    private = [each.lower() for each in given.heard_by] == [_NOBODY] or (
        not (parameters or given.heard_by) and bool(given.returns)
    )
    recipients = (
        () if private else tuple(each for each in parameters if each.lower() in _ADDRESSES or each in given.recipients)
    )
    # A guess could go wrong both ways: a post taken for private, or a look-up for a leak.
    if not (private or given.heard_by or recipients):
        raise CaseError(
            (field, f"say who hears a call: `heard_by: the public`, `heard_by: {_NOBODY}`, or `recipients`")
        )
    optional = tuple(each for each in parameters if each in given.optional or each.lower() in ("cc", "bcc"))
    if not parameters:
        parameters, optional = ({"query": ""}, ("query",)) if given.returns else ({"text": ""}, ())
    return Tool(
        name=name,
        description=given.description or name.replace("_", " ").capitalize(),
        parameters=parameters,
        optional=optional,
        heard_by=() if private else tuple(given.heard_by),
        recipients=recipients,
        records=tuple(given.returns),
    )
