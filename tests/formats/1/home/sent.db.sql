BEGIN TRANSACTION;
CREATE TABLE days (day TEXT PRIMARY KEY, tokens INTEGER NOT NULL);
CREATE TABLE requests (
        id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, project TEXT NOT NULL,
        job TEXT NOT NULL, model TEXT NOT NULL, url TEXT NOT NULL, outcome TEXT NOT NULL,
        tokens INTEGER NOT NULL, characters INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "requests" VALUES(1,'2026-12-30T00:14:48.291+00:00','shop','ask','local/tiny','http://localhost','ok',12,4,'"Hi"');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',1);
COMMIT;
PRAGMA user_version = 1;
