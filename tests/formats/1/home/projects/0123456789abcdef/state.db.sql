BEGIN TRANSACTION;
CREATE TABLE audit (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        actor TEXT NOT NULL,
        door TEXT NOT NULL,
        action TEXT NOT NULL,
        summary TEXT NOT NULL,
        refusal TEXT
    );
INSERT INTO "audit" VALUES(1,'2026-12-30T00:14:35.945+00:00','system','internal','propose','Scan: 1 new, 0 withdrawn',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-30T00:14:36.756+00:00','developer','script','accept','Accept "Pass stacklevel to warnings.warn"',NULL);
INSERT INTO "audit" VALUES(3,'2026-12-30T00:14:38.476+00:00','developer','script','baseline','Baseline 1 violation',NULL);
INSERT INTO "audit" VALUES(4,'2026-12-30T00:14:39.063+00:00','developer','script','connect','Connect AGENTS.md',NULL);
INSERT INTO "audit" VALUES(5,'2026-12-30T00:14:39.152+00:00','system','internal','render','Update the rule files',NULL);
INSERT INTO "audit" VALUES(6,'2026-12-30T00:14:39.503+00:00','developer','script','configure','Set appearance to "dark"',NULL);
INSERT INTO "audit" VALUES(7,'2026-12-30T00:14:40.075+00:00','developer','script','configure','Add the provider local',NULL);
INSERT INTO "audit" VALUES(8,'2026-12-30T00:14:41.484+00:00','developer','script','write','Write the preference own-bca7b12c',NULL);
INSERT INTO "audit" VALUES(9,'2026-12-30T00:14:41.970+00:00','developer','script','write','Write "release"',NULL);
INSERT INTO "audit" VALUES(10,'2026-12-30T00:14:42.114+00:00','system','internal','render','Update the rule files',NULL);
INSERT INTO "audit" VALUES(11,'2026-12-30T00:14:42.488+00:00','developer','script','write','Write "publish"',NULL);
INSERT INTO "audit" VALUES(12,'2026-12-30T00:14:43.864+00:00','developer','script','remember','Remember fact m-f5e1d22b94',NULL);
INSERT INTO "audit" VALUES(13,'2026-12-30T00:14:44.484+00:00','developer','script','revise','Move memory m-f5e1d22b94 to global memory',NULL);
INSERT INTO "audit" VALUES(14,'2026-12-30T00:14:44.844+00:00','developer','script','remember','Remember fact m-1a0e997fd2',NULL);
INSERT INTO "audit" VALUES(15,'2026-12-30T00:14:47.192+00:00','developer','terminal','write','Install the widget "tally"',NULL);
INSERT INTO "audit" VALUES(16,'2026-12-30T00:14:47.505+00:00','external_agent','mcp','propose','Propose "Name the replacement"',NULL);
INSERT INTO "audit" VALUES(17,'2026-12-30T00:14:47.629+00:00','external_agent','mcp','propose','Propose "Log every order"',NULL);
INSERT INTO "audit" VALUES(18,'2026-12-30T00:14:48.068+00:00','developer','script','reject','Reject "Log every order"',NULL);
CREATE TABLE daily_uses (id TEXT, day TEXT, recalls INTEGER NOT NULL, PRIMARY KEY (id, day));
INSERT INTO "daily_uses" VALUES('m-1a0e997fd2','2026-12-30',1);
CREATE TABLE edits (
        operation INTEGER NOT NULL,
        is_to_memory INTEGER NOT NULL,
        edit TEXT NOT NULL
    );
INSERT INTO "edits" VALUES(1,0,'{"type": "file", "path": ".stillroom/recipes/pass-stacklevel-to-warnings-warn.md", "before": null, "after": "---\ntitle: Pass stacklevel to warnings.warn\nkind: rule\nstate: active\nwhen: Calling `warnings.warn`, outside tests\ndo: Pass `stacklevel`.\ndont: Leave it to the default.\nsources:\n  - {path: shop/billing.py, line: 5, symbol: old_billing}\n  - {path: shop/catalog.py, line: 5, symbol: old_catalog}\n  - {path: shop/exports.py, line: 5, symbol: old_exports}\nchecks:\n  - each: call\n    language: python\n    tests: skip\n    where: {name: warnings.warn}\n    unless:\n      arguments: {min: 3}\n    require: {keywords: stacklevel}\n    passes: warnings.warn(value, stacklevel=2)\n    fails: warnings.warn(value)\ncard: 90a111883d\n---\nThe project does not rely on the default of `stacklevel` for `warnings.warn`.\n\nFrom `shop/billing.py`:\n\n```python\nwarnings.warn(\"old_billing is deprecated\", stacklevel=2)\n```\n"}');
INSERT INTO "edits" VALUES(1,0,'{"type": "record", "collection": "accepted", "key": "90a111883d", "before": null, "after": {"before": {".stillroom/recipes/pass-stacklevel-to-warnings-warn.md": null}}}');
INSERT INTO "edits" VALUES(2,0,'{"type": "file", "path": ".stillroom/baseline/pass-stacklevel-to-warnings-warn.jsonl", "before": null, "after": "{\"format\": 1, \"card\": \"90a111883d\"}\n{\"path\": \"shop/legacy.py\", \"function\": \"legacy\", \"code\": \"warnings.warn(\\\"gone soon\\\")\", \"digest\": \"6b585adc3a57\", \"neighbours\": \"3f396e9a18f0\"}\n"}');
INSERT INTO "edits" VALUES(3,0,'{"type": "file", "path": ".stillroom/settings.toml", "before": null, "after": "targets = [\"agents\"]\n"}');
INSERT INTO "edits" VALUES(3,0,'{"type": "record", "collection": "connections", "key": "main:agents", "before": null, "after": {"settings_before": null, "was_delivered_to": false, "parts_before": {}, "made_local_file": false}}');
INSERT INTO "edits" VALUES(4,0,'{"type": "file", "path": "$STILLROOM_HOME/settings.toml", "before": null, "after": "appearance = \"dark\"\n"}');
INSERT INTO "edits" VALUES(5,0,'{"type": "file", "path": "$STILLROOM_HOME/settings.toml", "before": "appearance = \"dark\"\n", "after": "appearance = \"dark\"\n\n[providers.local]\nkind = \"ollama\"\nurl = \"http://localhost:11434\"\n\n[jobs]\ndefault = \"local/tiny\"\n"}');
INSERT INTO "edits" VALUES(6,0,'{"type": "file", "path": "$STILLROOM_HOME/persona/preferences.jsonl", "before": null, "after": "{\"format\": 1, \"notation\": \"Answer briefly\", \"prose\": \"- Answer briefly\", \"budget\": 500, \"dismissed\": []}\n{\"id\": \"own-bca7b12c\", \"text\": \"Answer briefly\", \"kind\": \"written\", \"reason\": \"You wrote it.\", \"share\": null, \"principles\": []}\n"}');
INSERT INTO "edits" VALUES(7,0,'{"type": "file", "path": ".stillroom/skills/release/SKILL.md", "before": null, "after": "---\nname: release\ndescription: Use when cutting a release.\n---\nTag it, then publish it.\n"}');
INSERT INTO "edits" VALUES(8,0,'{"type": "file", "path": "$STILLROOM_HOME/skills/publish/SKILL.md", "before": null, "after": "---\nname: publish\ndescription: Use when cutting a release.\n---\nTag it, then publish it.\n"}');
INSERT INTO "edits" VALUES(9,1,'{"type": "record", "collection": "memories", "key": "m-f5e1d22b94", "before": null, "after": {"text": "Deploys happen on Tuesdays", "digest": "a0a5da72dd03ecc4", "gist": "97fa5e4bf3109a4a", "author": "person", "source": "a script", "at": "2026-12-30T00:14:43.802+00:00"}}');
INSERT INTO "edits" VALUES(10,1,'{"type": "record", "collection": "memories", "key": "m-f5e1d22b94", "before": {"text": "Deploys happen on Tuesdays", "digest": "a0a5da72dd03ecc4", "gist": "97fa5e4bf3109a4a", "author": "person", "source": "a script", "at": "2026-12-30T00:14:43.802+00:00"}, "after": null}');
INSERT INTO "edits" VALUES(10,1,'{"type": "record", "collection": "global_memories", "key": "m-f5e1d22b94", "before": null, "after": {"text": "Deploys happen on Tuesdays", "digest": "a0a5da72dd03ecc4", "gist": "97fa5e4bf3109a4a", "author": "person", "source": "a script", "at": "2026-12-30T00:14:43.802+00:00", "reviewed_at": "2026-12-30T00:14:44.231+00:00"}}');
INSERT INTO "edits" VALUES(11,1,'{"type": "record", "collection": "memories", "key": "m-1a0e997fd2", "before": null, "after": {"text": "Invoices are rounded to whole cents, \u53d1\u7968", "digest": "7bada6719b740cb2", "gist": "7466c2c5e850bcbe", "author": "person", "source": "a script", "at": "2026-12-30T00:14:44.769+00:00"}}');
INSERT INTO "edits" VALUES(12,0,'{"type": "record", "collection": "widget", "key": "tally", "before": null, "after": {"files": {"index.html": "PGgxPlRhbGx5PC9oMT4K", "widget.json": "eyJuYW1lIjogInRhbGx5IiwgInNsb3QiOiAiZGFzaGJvYXJkIiwgInBlcm1pc3Npb25zIjogWyJzdG9yYWdlIl19"}, "digest": "d53ba030fb91725d39324322e09d46127870da3a416ed59c1e2b5b7030832719", "lineage": ["edde7555e8a869ac3ab3b68fb8cb072b"]}}');
INSERT INTO "edits" VALUES(13,0,'{"type": "record", "collection": "rejected", "key": "4d7daa51fa", "before": null, "after": {"at": "2026-12-30T00:14:47.982+00:00", "never": false, "grounds": "", "places": 1, "share": null}}');
CREATE TABLE feedback (
        id TEXT,
        verdict TEXT,
        conversation TEXT,
        at TEXT NOT NULL,
        PRIMARY KEY (id, verdict, conversation)
    );
CREATE TABLE guard_runs (
        worktree TEXT NOT NULL,
        at TEXT NOT NULL,
        violations INTEGER NOT NULL,
        baselined INTEGER NOT NULL,
        uncertain INTEGER NOT NULL
    );
CREATE TABLE identity(name);
INSERT INTO "identity" VALUES('ea9990cc51b2b9dc');
CREATE TABLE intents (worktree TEXT PRIMARY KEY, edits TEXT NOT NULL);
CREATE TABLE known_files (
        worktree TEXT,
        path TEXT,
        digest TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (worktree, path)
    );
INSERT INTO "known_files" VALUES('main','.stillroom/recipes/pass-stacklevel-to-warnings-warn.md','3f20dad3c5fe708182349f81f70317d2',X'2D2D2D0A7469746C653A205061737320737461636B6C6576656C20746F207761726E696E67732E7761726E0A6B696E643A2072756C650A73746174653A206163746976650A7768656E3A2043616C6C696E6720607761726E696E67732E7761726E602C206F7574736964652074657374730A646F3A20506173732060737461636B6C6576656C602E0A646F6E743A204C6561766520697420746F207468652064656661756C742E0A736F75726365733A0A20202D207B706174683A2073686F702F62696C6C696E672E70792C206C696E653A20352C2073796D626F6C3A206F6C645F62696C6C696E677D0A20202D207B706174683A2073686F702F636174616C6F672E70792C206C696E653A20352C2073796D626F6C3A206F6C645F636174616C6F677D0A20202D207B706174683A2073686F702F6578706F7274732E70792C206C696E653A20352C2073796D626F6C3A206F6C645F6578706F7274737D0A636865636B733A0A20202D20656163683A2063616C6C0A202020206C616E67756167653A20707974686F6E0A2020202074657374733A20736B69700A2020202077686572653A207B6E616D653A207761726E696E67732E7761726E7D0A20202020756E6C6573733A0A202020202020617267756D656E74733A207B6D696E3A20337D0A20202020726571756972653A207B6B6579776F7264733A20737461636B6C6576656C7D0A202020207061737365733A207761726E696E67732E7761726E2876616C75652C20737461636B6C6576656C3D32290A202020206661696C733A207761726E696E67732E7761726E2876616C7565290A636172643A20393061313131383833640A2D2D2D0A5468652070726F6A65637420646F6573206E6F742072656C79206F6E207468652064656661756C74206F662060737461636B6C6576656C6020666F7220607761726E696E67732E7761726E602E0A0A46726F6D206073686F702F62696C6C696E672E7079603A0A0A606060707974686F6E0A7761726E696E67732E7761726E28226F6C645F62696C6C696E672069732064657072656361746564222C20737461636B6C6576656C3D32290A6060600A');
INSERT INTO "known_files" VALUES('main','.stillroom/skills/release/SKILL.md','6ab737aeac60365192e8cf089741217e',X'2D2D2D0A6E616D653A2072656C656173650A6465736372697074696F6E3A20557365207768656E2063757474696E6720612072656C656173652E0A2D2D2D0A5461672069742C207468656E207075626C6973682069742E0A');
INSERT INTO "known_files" VALUES('main','$STILLROOM_HOME/skills/publish/SKILL.md','df6bb0446e59cf71a5c51e51356374ee',X'2D2D2D0A6E616D653A207075626C6973680A6465736372697074696F6E3A20557365207768656E2063757474696E6720612072656C656173652E0A2D2D2D0A5461672069742C207468656E207075626C6973682069742E0A');
CREATE TABLE made_folders (worktree TEXT, path TEXT, PRIMARY KEY (worktree, path));
INSERT INTO "made_folders" VALUES('main','.stillroom');
INSERT INTO "made_folders" VALUES('main','.stillroom/recipes');
INSERT INTO "made_folders" VALUES('main','.stillroom/baseline');
INSERT INTO "made_folders" VALUES('main','/stillroom/persona');
INSERT INTO "made_folders" VALUES('main','.stillroom/skills');
INSERT INTO "made_folders" VALUES('main','.stillroom/skills/release');
INSERT INTO "made_folders" VALUES('main','.agents');
INSERT INTO "made_folders" VALUES('main','.agents/skills');
INSERT INTO "made_folders" VALUES('main','.agents/skills/release');
INSERT INTO "made_folders" VALUES('main','/stillroom/skills');
INSERT INTO "made_folders" VALUES('main','/stillroom/skills/publish');
CREATE TABLE operations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        actor TEXT NOT NULL,
        door TEXT NOT NULL,
        action TEXT NOT NULL,
        summary TEXT NOT NULL,
        worktree TEXT NOT NULL,
        branch TEXT,
        head TEXT,
        reverses TEXT NOT NULL
    );
INSERT INTO "operations" VALUES(1,'2026-12-30T00:14:36.756+00:00','developer','script','accept','Accept "Pass stacklevel to warnings.warn"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(2,'2026-12-30T00:14:38.475+00:00','developer','script','baseline','Baseline 1 violation','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(3,'2026-12-30T00:14:39.063+00:00','developer','script','connect','Connect AGENTS.md','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(4,'2026-12-30T00:14:39.503+00:00','developer','script','configure','Set appearance to "dark"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(5,'2026-12-30T00:14:40.074+00:00','developer','script','configure','Add the provider local','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(6,'2026-12-30T00:14:41.483+00:00','developer','script','write','Write the preference own-bca7b12c','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(7,'2026-12-30T00:14:41.970+00:00','developer','script','write','Write "release"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(8,'2026-12-30T00:14:42.487+00:00','developer','script','write','Write "publish"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(9,'2026-12-30T00:14:43.863+00:00','developer','script','remember','Remember fact m-f5e1d22b94','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(10,'2026-12-30T00:14:44.484+00:00','developer','script','revise','Move memory m-f5e1d22b94 to global memory','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(11,'2026-12-30T00:14:44.844+00:00','developer','script','remember','Remember fact m-1a0e997fd2','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(12,'2026-12-30T00:14:47.191+00:00','developer','terminal','write','Install the widget "tally"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
INSERT INTO "operations" VALUES(13,'2026-12-30T00:14:48.067+00:00','developer','script','reject','Reject "Log every order"','main','main','3d0c67cd0959dc579aa8f13c26c47debcf48a27f','[]');
CREATE TABLE proposals (
        id TEXT PRIMARY KEY,
        origin TEXT NOT NULL,
        proposal TEXT NOT NULL
    );
INSERT INTO "proposals" VALUES('90a111883d','mined','{"key": "python:keywords:warnings.warn", "kind": "recipe.add", "origin": "mined", "title": "Pass stacklevel to warnings.warn", "reason": "", "change": {"summary": "Add \"Pass stacklevel to warnings.warn\"", "edits": "[{\"type\": \"file\", \"path\": \".stillroom/recipes/pass-stacklevel-to-warnings-warn.md\", \"before\": null, \"after\": \"---\\ntitle: Pass stacklevel to warnings.warn\\nkind: rule\\nstate: active\\nwhen: Calling `warnings.warn`, outside tests\\ndo: Pass `stacklevel`.\\ndont: Leave it to the default.\\nsources:\\n  - {path: shop/billing.py, line: 5, symbol: old_billing}\\n  - {path: shop/catalog.py, line: 5, symbol: old_catalog}\\n  - {path: shop/exports.py, line: 5, symbol: old_exports}\\nchecks:\\n  - each: call\\n    language: python\\n    tests: skip\\n    where: {name: warnings.warn}\\n    unless:\\n      arguments: {min: 3}\\n    require: {keywords: stacklevel}\\n    passes: warnings.warn(value, stacklevel=2)\\n    fails: warnings.warn(value)\\ncard: 90a111883d\\n---\\nThe project does not rely on the default of `stacklevel` for `warnings.warn`.\\n\\nFrom `shop/billing.py`:\\n\\n```python\\nwarnings.warn(\\\"old_billing is deprecated\\\", stacklevel=2)\\n```\\n\"}]"}, "evidence": [{"path": "shop/billing.py", "line": 5, "code": "warnings.warn(\"old_billing is deprecated\", stacklevel=2)"}, {"path": "shop/catalog.py", "line": 5, "code": "warnings.warn(\"old_catalog is deprecated\", stacklevel=2)"}, {"path": "shop/exports.py", "line": 5, "code": "warnings.warn(\"old_exports is deprecated\", stacklevel=2)"}], "score": 0.6645, "support": {"language": "python", "noun": "calls", "sites": 12, "follows": 12, "files": 6, "exceptions": []}, "trail": [], "rests_on": [], "about": [], "trigger": "", "grounds": "", "author": "", "filed_at": "", "trial": null, "worktree": "", "question": ""}');
INSERT INTO "proposals" VALUES('ea3cd241d6','agent','{"key": "agent:recipe:name the replacement", "kind": "recipe.add", "origin": "agent", "title": "Name the replacement", "reason": "", "change": {"summary": "Add \"Name the replacement\"", "edits": "[{\"type\": \"file\", \"path\": \".stillroom/recipes/name-the-replacement.md\", \"before\": null, \"after\": \"---\\ntitle: Name the replacement\\nkind: rule\\nstate: active\\ndo: Say what to use instead.\\nsources:\\n  - {path: shop/orders.py, line: 5}\\ncard: ea3cd241d6\\n---\\n\"}]"}, "evidence": [{"path": "shop/orders.py", "line": 5, "code": "warnings.warn(\"old_orders is deprecated\", stacklevel=2)"}], "score": 0.6, "support": null, "trail": [], "rests_on": [], "about": [], "trigger": "", "grounds": "", "author": "external_agent", "filed_at": "2026-12-30T00:14:47.461+00:00", "trial": null, "worktree": "", "question": ""}');
INSERT INTO "proposals" VALUES('4d7daa51fa','agent','{"key": "agent:recipe:log every order", "kind": "recipe.add", "origin": "agent", "title": "Log every order", "reason": "", "change": {"summary": "Add \"Log every order\"", "edits": "[{\"type\": \"file\", \"path\": \".stillroom/recipes/log-every-order.md\", \"before\": null, \"after\": \"---\\ntitle: Log every order\\nkind: rule\\nstate: active\\ndo: Write each order to the log.\\nsources:\\n  - {path: shop/orders.py, line: 5}\\ncard: 4d7daa51fa\\n---\\n\"}]"}, "evidence": [{"path": "shop/orders.py", "line": 5, "code": "warnings.warn(\"old_orders is deprecated\", stacklevel=2)"}], "score": 0.6, "support": null, "trail": [], "rests_on": [], "about": [], "trigger": "", "grounds": "", "author": "external_agent", "filed_at": "2026-12-30T00:14:47.588+00:00", "trial": null, "worktree": "", "question": ""}');
CREATE TABLE recalls (id TEXT, at TEXT, by TEXT, PRIMARY KEY (id, at, by));
INSERT INTO "recalls" VALUES('m-1a0e997fd2','2026-12-30T00:14:47.337+00:00','cursor');
CREATE TABLE records (
        collection TEXT,
        key TEXT,
        value TEXT,
        revision INTEGER NOT NULL,
        PRIMARY KEY (collection, key)
    );
INSERT INTO "records" VALUES('accepted','90a111883d','{"before": {".stillroom/recipes/pass-stacklevel-to-warnings-warn.md": null}}',1);
INSERT INTO "records" VALUES('connections','main:agents','{"settings_before": null, "was_delivered_to": false, "parts_before": {}, "made_local_file": false}',1);
INSERT INTO "records" VALUES('memories','m-f5e1d22b94',NULL,2);
INSERT INTO "records" VALUES('memories','m-1a0e997fd2','{"text": "Invoices are rounded to whole cents, \u53d1\u7968", "digest": "7bada6719b740cb2", "gist": "7466c2c5e850bcbe", "author": "person", "source": "a script", "at": "2026-12-30T00:14:44.769+00:00"}',3);
INSERT INTO "records" VALUES('widget','tally','{"files": {"index.html": "PGgxPlRhbGx5PC9oMT4K", "widget.json": "eyJuYW1lIjogInRhbGx5IiwgInNsb3QiOiAiZGFzaGJvYXJkIiwgInBlcm1pc3Npb25zIjogWyJzdG9yYWdlIl19"}, "digest": "d53ba030fb91725d39324322e09d46127870da3a416ed59c1e2b5b7030832719", "lineage": ["edde7555e8a869ac3ab3b68fb8cb072b"]}',1);
INSERT INTO "records" VALUES('rejected','4d7daa51fa','{"at": "2026-12-30T00:14:47.982+00:00", "never": false, "grounds": "", "places": 1, "share": null}',1);
CREATE TABLE seams (
        worktree TEXT,
        path TEXT,
        format TEXT,
        seam TEXT NOT NULL,
        PRIMARY KEY (worktree, path, format)
    );
INSERT INTO "seams" VALUES('main','AGENTS.md','markdown_block','{"made_file": true, "newlines": 0}');
CREATE TABLE uses (id TEXT PRIMARY KEY, recalls INTEGER NOT NULL, last_recalled TEXT NOT NULL);
INSERT INTO "uses" VALUES('m-1a0e997fd2',1,'2026-12-30T00:14:47.337+00:00');
CREATE INDEX records_by_revision ON records (collection, revision);
CREATE INDEX records_by_digest ON records (collection, value ->> 'digest') WHERE value ->> 'digest' IS NOT NULL;
CREATE INDEX records_by_gist ON records (collection, value ->> 'gist') WHERE value ->> 'gist' IS NOT NULL;
CREATE INDEX records_by_kind ON records (collection, value ->> 'kind') WHERE value ->> 'kind' IS NOT NULL;
CREATE INDEX records_by_is_pinned ON records (collection, value ->> 'is_pinned') WHERE value ->> 'is_pinned' IS NOT NULL;
CREATE INDEX records_by_is_forgotten ON records (collection, value ->> 'is_forgotten') WHERE value ->> 'is_forgotten' IS NOT NULL;
CREATE INDEX records_by_by ON records (collection, value ->> 'by') WHERE value ->> 'by' IS NOT NULL;
CREATE INDEX edits_by_operation ON edits (operation, is_to_memory);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('operations',13);
COMMIT;
PRAGMA user_version = 3;
