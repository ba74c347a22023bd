"""AgentTester: a desktop application for testing chatbots and AI agents."""

__version__ = "0.1.0"
__all__ = ["__version__"]
