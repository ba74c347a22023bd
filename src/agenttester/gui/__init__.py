"""The window. It holds no SQL and no HTTP, and its thread never waits for either."""

# Under PySide's import hook, pydantic's lazy imports can run in a circle. These two, in this
# order, complete them whether Qt is loaded before or after.
import pydantic.errors
import pydantic.fields  # noqa: F401
