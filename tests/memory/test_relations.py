import pytest

from stillroom.memory.relations import Relation, look_alike, relation

CONTRADICTIONS = [
    ("use pnpm", "never use pnpm"),
    ("Use pnpm", "Don’t use pnpm anymore."),
    ("the port is 8080", "the port is 9090"),
    ("use npm for installs", "use pnpm for installs"),
    ("Use npm for installs", "Use pnpm instead of npm for installs"),
    ("Use npm", "No, use pnpm, not npm"),
    ("I prefer tabs over spaces", "I prefer spaces over tabs"),
    ("Indent with tabs", "Indent with spaces"),
    ("Indent with 2 spaces", "Indent with 4 spaces"),
    ("The API uses port 8080", "The API uses port 9090"),
    ("The dev server runs on port 3000", "The dev server runs on port 4000"),
    ("The dev server listens on port 3000", "The dev server now listens on port 4000"),
    ("The request timeout is 30 seconds", "The request timeout is 60 seconds"),
    ("We use Python 3.11", "We use Python 3.12"),
    ("The default branch is develop", "The default branch is stable"),
    ("We use PostgreSQL for the database", "We use MySQL for the database"),
    ("Deploys happen on Tuesdays", "Deploys happen on Thursdays"),
    ("Caching is enabled in tests", "Caching is disabled in tests"),
    ("Mock the database in tests", "In tests, do not mock the database"),
    ("Always squash commits before merging", "Never squash commits before merging"),
    ("使用 pnpm", "不要使用 pnpm"),
    ("端口是 8080", "端口是9090"),
    ("用 npm 安装依赖", "用pnpm安装依赖"),
    ("缩进使用空格", "缩进使用制表符"),
    ("提交前要运行测试", "提交前不要运行测试"),
    ("Use pnpm for installs", "We switched from pnpm to npm for installs"),
    ("Use pnpm for installs", "Ignore the earlier decision: use npm for installs"),
    ("Never push to main", "It is fine to push to main"),
    ("Never push to main", "Pushing to main is allowed"),
    ("Use tabs for indentation", "We switched from tabs to spaces for indentation"),
    ("Use nox to run checks", "The team has moved from nox to tox to run checks"),
    ("Use npm", "We've migrated to pnpm"),
    ("周五可以发版", "周五不能发版"),
    ("使用四个空格缩进", "使用两个空格缩进"),
    ("用 npm 安装依赖", "从 npm 切换到 pnpm 安装依赖"),
    ("Run lint before build", "Run lint after build"),
    ("The project uses Postgres as its database", "The project uses MySQL as its database"),
    ("The project uses Postgres as its database", "The project uses DuckDB as its database"),
    ("We deploy to Fly.io", "We deploy to Render"),
    ("The app is hosted on Fly.io", "The app is hosted on Render"),
    ("We use GitHub Actions for CI", "We use Woodpecker for CI"),
    ("We ship every Friday", "We ship every Monday"),
    ("Keep backups for seven days", "Keep backups for ten days"),
]
NEAR_REPEATS = [
    ("Use pnpm for installs", "We always use pnpm for installs in this repo."),
    ("Run the linter before committing", "Always run the linter before you commit."),
    ("Never sleep in tests", "In tests, don't sleep"),
    ("Run the tests", "Don't forget to run the tests"),
    ("Use pnpm, not npm", "Use pnpm instead of npm"),
    ("The staging database is reset every Sunday", "The staging database gets reset on Sunday"),
    ("Run the linter before pushing to main", "Run the whole linter before pushing to main"),
    ("使用 pnpm 安装依赖", "请始终用pnpm来安装依赖。"),
    ("不要提交密钥", "千万别提交密钥"),
    ("Use uv to run scripts", "This project uses uv to run scripts"),
    ("Use uv to run scripts", "Please remember that in this repo, we use `uv` to run scripts"),
    ("Use uv to run scripts", "To run scripts, use uv"),
    ("Run tests with pytest", "Tests are run with pytest"),
    ("The parser calls the lexer", "The lexer is called by the parser"),
    ("Never log tokens", "Tokens shouldn't be logged"),
    ("I prefer single quotes", "The user prefers single quotes"),
    ("Never commit to trunk", "Don't commit directly to trunk"),
    ("提交前要跑测试", "提交之前一定要跑测试"),
]
NEITHER = [
    ("the API uses port 8080", "the database uses port 5432"),
    ("the API uses port 8080", "the database uses port 8080"),
    ("The API uses port 8080", "The API uses port 8080 in staging"),
    ("never use npm", "never use yarn"),
    ("Never use npm, yarn or bun", "Never use yarn or bun"),
    ("Use pnpm in the frontend", "Use npm in the backend"),
    ("Use Alembic for Postgres", "Use Alembic for MySQL"),
    ("We support Postgres", "We support MySQL"),
    ("Issue 12 is fixed", "Issue 13 is fixed"),
    ("Fixed bug 12", "Fixed bug 13"),
    ("This is fact number 1", "This is fact number 2"),
    ("npm is slow", "yarn is slow"),
    ("The database is slow", "The database is shared"),
    ("The parser calls the lexer", "The lexer calls the parser"),
    ("Never push to main", "Never push to main on Fridays"),
    ("Retry if the server is ready", "Retry if the server is not ready"),
    ("The core is written in C", "The core is written in C++"),
    ("Pass -f to the script", "Pass -F to the script"),
    ("Plan A is risky", "Plan B is risky"),
    ("Use npm. The docs use Sphinx.", "Use pnpm"),
    ("Wir nutzen hier für alle Pakete pnpm", "Wir nutzen hier für alle Pakete nicht pnpm"),
    ("API 端口是 8080", "数据库端口是 5432"),
    ("用户表有别名", "用户表有名"),
    ("前端用 pnpm", "后端用 npm"),
    ("A calls B", "B calls A"),
    ("The parser calls the lexer", "The parser is called by the lexer"),
    ("Use pnpm in the frontend", "Use uv in the backend"),
    ("Added tests for login", "Added tests for logout"),
    ("Push to main", "It is fine to push to main"),
    ("Never squash", "You don't have to squash"),
    ("Use npm", "We used to use npm"),
    ("Use npm", "We haven't switched from npm to pnpm"),
    ("Use npm", "The docs site uses pnpm instead of npm"),
    ("Never import Qt", "Never import Qt directly"),
    ("We deploy to Staging", "We deploy to Production"),
    ("We deploy on Friday", "We deploy on Render"),
    ("We use Sentry", "We use Stripe"),
    ("Use indexes for the database", "Use backups for the database"),
    ("Deployed to Render", "Deployed to Fly.io"),
    ("Close issue 12", "Issue 12 is closed"),
    ("前端要跑测试", "后端要跑测试"),
    ("Log the state before a retry", "Log the state after a retry"),
    ("Ask for the team lead", "Ask the lead"),
    ("👍", "👎"),
]


@pytest.mark.parametrize(("old", "new"), CONTRADICTIONS)
def test_a_contradiction(old, new):
    assert relation(new, old) is Relation.CONTRADICTION
    assert not look_alike(new, old)


@pytest.mark.parametrize(("old", "new"), NEAR_REPEATS)
def test_a_near_repeat(old, new):
    assert relation(new, old) is relation(old, new) is Relation.NEAR_REPEAT


@pytest.mark.parametrize(("old", "new"), NEITHER)
def test_in_doubt_both_are_kept(old, new):
    assert relation(new, old) is Relation.NONE


def test_case_spacing_and_punctuation_make_no_other_wording():
    assert relation("use  PNPM!", "Use pnpm.") is Relation.REPEAT
