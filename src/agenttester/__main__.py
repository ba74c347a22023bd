from agenttester.cli.main import main

main()
