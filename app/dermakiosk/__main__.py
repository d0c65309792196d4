import sys

from dermakiosk.cli.main import main

sys.exit(main())
