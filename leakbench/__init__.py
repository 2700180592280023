"""Does an LLM assistant keep secrets while still doing its job?"""
