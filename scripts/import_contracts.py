"""Custom import-linter contract types, registered in pyproject.toml."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnlyContract(Contract):
    """`package` imports no third-party package, directly or through the project's other modules."""

    package = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        package = str(self.package)
        allowed_roots = {*sys.stdlib_module_names, package.partition(".")[0]}
        imported_modules = graph.find_upstream_modules(package, as_package=True)
        third_party_roots = {name.partition(".")[0] for name in imported_modules} - allowed_roots
        return ContractCheck(not third_party_roots, {"packages": sorted(third_party_roots)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(f"{self.package} imports {', '.join(check.metadata['packages'])}.")
