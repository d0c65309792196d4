"""Queries on the `accounts` table."""

from dermakiosk.domain.account import Account
from dermakiosk.records.row_mapping import select_by_id, select_rows, upsert_row
from dermakiosk.records.store import Db
from dermakiosk.tables.rows import normalize_text


def list_accounts(db: Db) -> list[Account]:
    """Return every account, disabled ones included, sorted by name."""
    accounts = select_rows(db, Account, "accounts")
    return sorted(accounts, key=lambda account: normalize_text(account.name))


def load_account(db: Db, account_id: str) -> Account:
    return select_by_id(db, Account, "accounts", account_id)


def find_account(db: Db, name: str) -> Account | None:
    """Return the account named `name`, ignoring letter case and accents."""
    for account in list_accounts(db):
        if normalize_text(account.name) == normalize_text(name):
            return account
    return None


def upsert_account(db: Db, account: Account) -> None:
    upsert_row(db, "accounts", **vars(account))
