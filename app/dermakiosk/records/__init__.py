"""The encrypted store: records, photos, keys, the audit trail and backups."""
