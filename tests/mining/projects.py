"""Writes projects that repeat themselves, and reads what a scan makes of them."""

from dataclasses import replace

from stillroom.guard.guard import Guard
from stillroom.mining.miner import mine


def numbered(text, number):
    return text.replace("{n}", str(number))


def repeat(repository, path, code, times=12):
    for number in range(times):
        repository.write(numbered(path, number), numbered(code, number) + "\n")


def titles(tree):
    return [convention.recipe.title for convention in mine(tree)]


def report(tree, convention):
    return Guard(tree).check_files([replace(convention.recipe, id="mined")])
