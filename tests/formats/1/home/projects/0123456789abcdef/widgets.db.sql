BEGIN TRANSACTION;
CREATE TABLE begun (storage TEXT PRIMARY KEY);
INSERT INTO "begun" VALUES('edde7555e8a869ac3ab3b68fb8cb072b');
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, widget TEXT, at TEXT, method TEXT, arguments TEXT, refusal TEXT,
    times INTEGER
);
INSERT INTO "calls" VALUES(1,'tally','2026-12-30T00:14:47.335+00:00','storage.set','{"key": "count", "value": 7}',NULL,1);
CREATE TABLE storage (widget TEXT, key TEXT, value TEXT, PRIMARY KEY (widget, key));
INSERT INTO "storage" VALUES('edde7555e8a869ac3ab3b68fb8cb072b','count','7');
CREATE INDEX calls_by_widget ON calls (widget, id);
COMMIT;
PRAGMA user_version = 2;
