"""The editor of variables, which suites, agents and runs share."""
