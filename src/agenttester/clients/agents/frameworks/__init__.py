"""The kinds for the protocols of agent frameworks: `vercel`, `ag-ui` and `langgraph`."""
