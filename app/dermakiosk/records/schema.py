"""The database schema. Migration N upgrades format N - 1 to N, and never changes once released.

Every table keeps its rowid, which backups rely on.
"""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE accounts (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, disabled INTEGER NOT NULL);

    CREATE TABLE patients (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, record_number TEXT NOT NULL, birth_date TEXT,
        sex TEXT, skin_type INTEGER, contact TEXT NOT NULL, history TEXT NOT NULL, consent TEXT,
        registered_at TEXT, workbook TEXT, seen_at REAL);
    CREATE INDEX patients_by_birth ON patients (birth_date);
    CREATE INDEX patients_by_workbook ON patients (workbook);
    CREATE INDEX patients_by_seen ON patients (seen_at);

    CREATE TABLE record_numbers (
        key TEXT PRIMARY KEY, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE);
    CREATE INDEX record_numbers_by_patient ON record_numbers (patient_id);

    CREATE TABLE merges (
        id TEXT PRIMARY KEY, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE);
    CREATE INDEX merges_by_patient ON merges (patient_id);

    CREATE TABLE words (
        word TEXT NOT NULL, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
        all_words TEXT NOT NULL);
    CREATE INDEX words_by_word ON words (word, patient_id, all_words);
    CREATE INDEX words_by_patient ON words (patient_id);

    CREATE TABLE lesions (
        id TEXT PRIMARY KEY, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
        number INTEGER NOT NULL, region TEXT, side TEXT, view TEXT NOT NULL, x REAL, y REAL,
        label TEXT NOT NULL, UNIQUE (patient_id, number));

    CREATE TABLE visits (
        id TEXT PRIMARY KEY, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
        day TEXT NOT NULL, UNIQUE (patient_id, day));
    CREATE INDEX visits_by_day ON visits (day);

    CREATE TABLE captures (
        id TEXT PRIMARY KEY, visit_id TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
        lesion_id TEXT REFERENCES lesions, kind TEXT NOT NULL, taken_at TEXT NOT NULL,
        clinician TEXT NOT NULL, answers TEXT NOT NULL, sliders TEXT, mm_per_px REAL,
        refer INTEGER, review INTEGER NOT NULL, step INTEGER NOT NULL, study_id TEXT NOT NULL,
        archived_at TEXT, archived_to TEXT);
    CREATE INDEX captures_by_visit ON captures (visit_id);
    CREATE INDEX captures_by_lesion ON captures (lesion_id);

    CREATE TABLE assessments (
        capture_id TEXT NOT NULL REFERENCES captures ON DELETE CASCADE, result TEXT NOT NULL);
    CREATE INDEX assessments_by_capture ON assessments (capture_id);

    CREATE TABLE findings (
        capture_id TEXT NOT NULL REFERENCES captures ON DELETE CASCADE, content TEXT NOT NULL);
    CREATE INDEX findings_by_capture ON findings (capture_id);

    CREATE TABLE files (
        id TEXT PRIMARY KEY, capture_id TEXT NOT NULL REFERENCES captures ON DELETE CASCADE,
        name TEXT NOT NULL, position INTEGER NOT NULL, size INTEGER NOT NULL,
        UNIQUE (capture_id, name, position));

    CREATE TABLE plans (
        visit_id TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
        lesion_id TEXT NOT NULL REFERENCES lesions ON DELETE CASCADE,
        decision TEXT, follow_up TEXT, notes TEXT NOT NULL, clinician TEXT NOT NULL,
        step INTEGER NOT NULL, PRIMARY KEY (visit_id, lesion_id));
    CREATE INDEX plans_by_lesion ON plans (lesion_id);

    CREATE TABLE biopsies (
        id TEXT PRIMARY KEY, lesion_id TEXT NOT NULL REFERENCES lesions ON DELETE CASCADE,
        diagnosis TEXT NOT NULL, taken_on TEXT NOT NULL, notes TEXT NOT NULL, told_on TEXT,
        after_step INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX biopsies_by_lesion ON biopsies (lesion_id);

    CREATE TABLE tasks (
        lesion_id TEXT NOT NULL REFERENCES lesions ON DELETE CASCADE, kind TEXT NOT NULL,
        day TEXT NOT NULL, decision TEXT, history_only INTEGER NOT NULL);
    CREATE INDEX tasks_by_lesion ON tasks (lesion_id);
    CREATE INDEX tasks_by_day ON tasks (kind, day, decision);

    CREATE TABLE audit (
        id INTEGER PRIMARY KEY, at TEXT NOT NULL, who TEXT NOT NULL, action TEXT NOT NULL,
        patient_id TEXT, detail TEXT NOT NULL);
    CREATE INDEX audit_by_patient ON audit (patient_id);

    CREATE TABLE outbox (
        target TEXT NOT NULL, subject TEXT NOT NULL, token TEXT NOT NULL,
        PRIMARY KEY (target, subject));

    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    """
    ALTER TABLE patients ADD COLUMN is_immunosuppressed INTEGER;
    ALTER TABLE patients ADD COLUMN has_melanoma_history INTEGER;
    ALTER TABLE patients ADD COLUMN has_family_melanoma_history INTEGER;
    ALTER TABLE patients ADD COLUMN language TEXT;

    ALTER TABLE lesions ADD COLUMN step_counter INTEGER NOT NULL DEFAULT 0;
    UPDATE lesions SET step_counter = (
        SELECT max(after_step) FROM biopsies WHERE lesion_id = lesions.id)
    WHERE id IN (SELECT lesion_id FROM biopsies);

    ALTER TABLE biopsies ADD COLUMN breslow_mm REAL;
    ALTER TABLE biopsies ADD COLUMN margins TEXT;
    ALTER TABLE biopsies ADD COLUMN recorded_on TEXT;
    ALTER TABLE biopsies ADD COLUMN recorded_by TEXT NOT NULL DEFAULT '';
    ALTER TABLE biopsies ADD COLUMN told_by TEXT NOT NULL DEFAULT '';
    ALTER TABLE biopsies ADD COLUMN margins_step INTEGER NOT NULL DEFAULT 0;

    ALTER TABLE captures ADD COLUMN photo_type TEXT;
    ALTER TABLE captures ADD COLUMN growth TEXT;
    ALTER TABLE captures ADD COLUMN withdrawal TEXT;
    ALTER TABLE captures ADD COLUMN photo_size INTEGER;
    ALTER TABLE captures ADD COLUMN photo_sha256 TEXT;
    -- `review` now also covers a "Refer", and a close-up that no later result cleared.
    UPDATE captures SET
        photo_size = (
            SELECT sum(size) FROM files WHERE capture_id = captures.id AND name = 'photo'),
        review = review OR refer IS 1 OR kind = 'close_up' AND refer IS NULL AND NOT EXISTS (
            SELECT 1 FROM captures c JOIN visits v ON v.id = c.visit_id
            WHERE c.lesion_id = captures.lesion_id AND c.kind = 'close_up' AND c.refer IS NOT NULL
            AND v.day >= (SELECT day FROM visits WHERE id = captures.visit_id));
    CREATE INDEX captures_by_photo ON captures (photo_size, photo_sha256);

    CREATE TABLE capture_revisions (
        capture_id TEXT NOT NULL REFERENCES captures ON DELETE CASCADE, revised_at TEXT NOT NULL,
        clinician TEXT NOT NULL, previous_values TEXT NOT NULL);
    CREATE INDEX capture_revisions_by_capture ON capture_revisions (capture_id);

    CREATE TABLE clinical_findings (
        visit_id TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
        lesion_id TEXT NOT NULL REFERENCES lesions ON DELETE CASCADE,
        size_mm REAL, duration TEXT, diagnosis TEXT, checklist TEXT, clinician TEXT NOT NULL,
        step INTEGER NOT NULL, PRIMARY KEY (visit_id, lesion_id));
    CREATE INDEX clinical_findings_by_lesion ON clinical_findings (lesion_id);

    CREATE TABLE spot_flags (
        capture_id TEXT NOT NULL REFERENCES captures ON DELETE CASCADE,
        spot_number INTEGER NOT NULL, change TEXT NOT NULL, dismissed_on TEXT,
        dismissed_by TEXT NOT NULL DEFAULT '', dismissal_reason TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (capture_id, spot_number));
    INSERT OR IGNORE INTO spot_flags (capture_id, spot_number, change)
    SELECT capture_id, spot.value ->> 'number', spot.value ->> 'change'
    FROM findings, json_each(content, '$.data.baseline.comparison.findings') spot
    WHERE findings.rowid IN (SELECT max(rowid) FROM findings GROUP BY capture_id)
    AND content ->> '$.data.baseline.comparison.same_place'
    AND spot.value ->> 'change' IN ('new', 'changed');

    ALTER TABLE plans ADD COLUMN discharge_reason TEXT NOT NULL DEFAULT '';
    ALTER TABLE plans ADD COLUMN follow_up_step INTEGER NOT NULL DEFAULT 0;
    -- In format 1, only a decision made after all of its visit's captures could close a plan.
    UPDATE plans SET follow_up_step = max(step, (
        SELECT ifnull(max(c.step), 0) FROM captures c
        WHERE c.visit_id = plans.visit_id AND +c.lesion_id = plans.lesion_id));

    CREATE TABLE referrals (
        id TEXT PRIMARY KEY, lesion_id TEXT NOT NULL REFERENCES lesions ON DELETE CASCADE,
        urgency TEXT NOT NULL, recipient TEXT NOT NULL, clinician TEXT NOT NULL,
        opened_on TEXT NOT NULL, requested_on TEXT NOT NULL, step INTEGER NOT NULL);
    CREATE INDEX referrals_by_lesion ON referrals (lesion_id);
    CREATE INDEX referrals_by_day ON referrals (opened_on);

    CREATE TABLE referral_events (
        referral_id TEXT NOT NULL REFERENCES referrals ON DELETE CASCADE,
        position INTEGER NOT NULL, state TEXT NOT NULL, day TEXT NOT NULL, clinician TEXT NOT NULL,
        note TEXT NOT NULL DEFAULT '', is_chase INTEGER NOT NULL DEFAULT 0, appointment_on TEXT,
        PRIMARY KEY (referral_id, position));

    -- The decisions to refer that one result or one discharge closed, or that are still open,
    -- become one referral. Format 1 did not record sending, so each starts as 'to_send'.
    CREATE TEMP TABLE decisions AS
    SELECT p.lesion_id, day, decision, clinician, follow_up_step AS step,
        (SELECT b.rowid FROM biopsies b WHERE b.lesion_id = p.lesion_id
            AND (taken_on > day OR taken_on = day AND after_step >= p.follow_up_step)
            ORDER BY taken_on LIMIT 1) AS biopsy_rowid,
        (SELECT q.rowid FROM plans q WHERE q.lesion_id = p.lesion_id AND q.decision = 'discharge'
            AND q.step > p.follow_up_step ORDER BY q.step LIMIT 1) AS discharge_rowid
    FROM plans p JOIN visits v ON v.id = visit_id WHERE decision IN ('urgent', 'routine');
    CREATE TEMP TABLE episodes AS
    SELECT lower(printf('%s-%s-4%.3s-8%.3s-%s', hex(randomblob(4)), hex(randomblob(2)),
            hex(randomblob(2)), hex(randomblob(2)), hex(randomblob(6)))) AS id,
        lesion_id, biopsy_rowid, discharge_rowid, max(decision) AS urgency, min(day) AS opened_on,
        max(day) AS last_day, min(iif(decision = 'urgent', day, NULL)) AS urgent_on,
        max(step) AS step,
        json_group_array(clinician ORDER BY day) ->> 0 AS first_clinician,
        json_group_array(clinician ORDER BY decision DESC, day) ->> 0 AS clinician
    FROM decisions GROUP BY lesion_id, biopsy_rowid, discharge_rowid;
    -- An open referral keeps its last day if that stops an older result from closing it.
    INSERT INTO referrals
    SELECT id, lesion_id, urgency, '', clinician, opened_on,
        iif(biopsy_rowid IS NULL AND lesion_id IN (SELECT lesion_id FROM biopsies),
            last_day, ifnull(urgent_on, opened_on)),
        min(step, ifnull((SELECT after_step FROM biopsies WHERE rowid = biopsy_rowid), step))
    FROM episodes ORDER BY opened_on;
    INSERT INTO referral_events (referral_id, position, state, day, clinician)
    SELECT id, 0, 'to_send', opened_on, first_clinician FROM episodes
    UNION ALL
    SELECT e.id, 1, 'canceled', v.day, q.clinician FROM episodes e
    JOIN plans q ON q.rowid = discharge_rowid JOIN visits v ON v.id = q.visit_id
    WHERE ifnull((SELECT taken_on FROM biopsies WHERE rowid = biopsy_rowid) > v.day, TRUE);
    DROP TABLE decisions;
    DROP TABLE episodes;

    -- Tasks are derived data. The next sign-in fills the table, since `task_rules` is absent.
    DROP TABLE tasks;
    DELETE FROM settings WHERE name = 'task_rules';
    CREATE TABLE tasks (
        kind TEXT NOT NULL, patient_id TEXT NOT NULL REFERENCES patients ON DELETE CASCADE,
        day TEXT NOT NULL, lesion_id TEXT, subject_id TEXT, is_high_priority INTEGER NOT NULL,
        diagnosis TEXT, referral_state TEXT, spot_number INTEGER, spot_change TEXT,
        overdue_rule TEXT, overdue_start_day TEXT);
    CREATE INDEX tasks_by_patient ON tasks (patient_id);
    CREATE INDEX tasks_by_kind ON tasks (
        kind, day, is_high_priority, referral_state, overdue_rule, overdue_start_day);
    CREATE INDEX tasks_by_deadline ON tasks (overdue_rule, overdue_start_day);
    """,
)


def get_current_format() -> int:
    return len(MIGRATIONS)
