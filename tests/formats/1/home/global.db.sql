BEGIN TRANSACTION;
CREATE TABLE identity(name);
INSERT INTO "identity" VALUES('aa8753cec8ff1b1b');
CREATE TABLE records (
        collection TEXT,
        key TEXT,
        value TEXT,
        revision INTEGER NOT NULL,
        PRIMARY KEY (collection, key)
    );
INSERT INTO "records" VALUES('global_memories','m-f5e1d22b94','{"text": "Deploys happen on Tuesdays", "digest": "a0a5da72dd03ecc4", "gist": "97fa5e4bf3109a4a", "author": "person", "source": "a script", "at": "2026-12-30T00:14:43.802+00:00", "reviewed_at": "2026-12-30T00:14:44.231+00:00"}',1);
CREATE INDEX records_by_revision ON records (collection, revision);
CREATE INDEX records_by_digest ON records (collection, value ->> 'digest') WHERE value ->> 'digest' IS NOT NULL;
CREATE INDEX records_by_gist ON records (collection, value ->> 'gist') WHERE value ->> 'gist' IS NOT NULL;
CREATE INDEX records_by_kind ON records (collection, value ->> 'kind') WHERE value ->> 'kind' IS NOT NULL;
CREATE INDEX records_by_is_pinned ON records (collection, value ->> 'is_pinned') WHERE value ->> 'is_pinned' IS NOT NULL;
CREATE INDEX records_by_is_forgotten ON records (collection, value ->> 'is_forgotten') WHERE value ->> 'is_forgotten' IS NOT NULL;
CREATE INDEX records_by_by ON records (collection, value ->> 'by') WHERE value ->> 'by' IS NOT NULL;
COMMIT;
PRAGMA user_version = 2;
