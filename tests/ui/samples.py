"""Files for the window's tests."""

NO_PRINT = {"each": "call", "language": "python", "where": {"name": "print"}}
NO_PRINT_YAML = "checks:\n  - each: call\n    language: python\n    where: {name: print}\n"


def write_recipe(project, name, title, extra="", body="Some notes."):
    text = f"---\ntitle: {title}\n{extra}---\n{body}\n"
    return project.write(f".stillroom/recipes/{name}.md", text.encode())


def recipe_names(project):
    return sorted(path.stem for path in project.root.glob(".stillroom/recipes/*.md"))


def write_modules(project, count):
    """Modules that all keep one convention."""
    for number in range(count):
        project.write(f"shop/part_{number}.py", f"import typing as t\n\nitem_{number}: t.Any = 1\n")
