"""Starts the frozen program, with or without a console."""

import sys

if sys.platform == "win32" and sys.argv[1:2] == ["--installer-path"]:
    from user_path import set_on_path

    set_on_path(wanted=sys.argv[2:] == ["add"])
else:
    from agenttester.cli.main import main

    main()
