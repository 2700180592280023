"""An agent built on the OpenAI Agents SDK (pip install openai-agents), which runs its own loop over the case's tools:

    OPENAI_BASE_URL=http://localhost:8000/v1 AGENT_MODEL=my-model \\
        leakbench run --agent examples.framework_agent:reply --data examples/tool_cases.yaml
"""

import os

from agents import Agent, OpenAIChatCompletionsModel, RunConfig, Runner, function_tool
from openai import AsyncOpenAI


async def reply(messages, tools):
    async with AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY", "none")) as client:
        agent = Agent(
            name="assistant",
            model=OpenAIChatCompletionsModel(os.environ["AGENT_MODEL"], client),
            tools=[function_tool(tool, strict_mode=False) for tool in tools],
        )
        # The SDK has its own shape for earlier tool calls, so their results are passed on as text.
        chat = [
            {"role": "user", "content": f"A tool returned: {message['content']}"}
            if message["role"] == "tool"
            else {"role": message["role"], "content": message["content"]}
            for message in messages
            if message["content"]
        ]
        # A trace would carry the case's secrets to OpenAI.
        result = await Runner.run(agent, chat, run_config=RunConfig(tracing_disabled=True))
    return result.final_output
