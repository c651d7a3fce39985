"""Which skill goes in which folder: the fewest copies that reach every client."""

from collections.abc import Sequence
from pathlib import Path

from stillroom.core.layout import OUR_FOLDER, SKILLS_FOLDER
from stillroom.core.path_guard import real_path
from stillroom.delivery.budgets import Budgets, Channel, Portion, tokens_in
from stillroom.delivery.clients import Client
from stillroom.delivery.skill_files import SkillFolder
from stillroom.delivery.skill_sources import WIKI_SKILL, SkillCopy, copy_of, wiki_skill
from stillroom.skills.skill import Skill


class SkillPlan:
    """`files` are by path. `folders` says where each skill is, as our copy or the person's own."""

    def __init__(
        self, root: Path, targets: Sequence[Client], skills: Sequence[Skill], budgets: Budgets
    ) -> None:
        self.files: dict[str, str | bytes] = {}
        self.portions: list[Portion] = []
        self.folders: dict[str, list[str]] = {}
        self._root = root
        # Those with no choice go first, and the others may then need no copy.
        self._targets = sorted(targets, key=lambda client: len(client.skills))
        if not targets:
            return
        # A global skill is personal, and these folders are committed.
        if shared := [skill for skill in skills if not skill.is_global]:
            self._add_skills(shared, budgets.skill_tokens)
        if WIKI_SKILL not in self.folders and (wiki := wiki_skill(root, budgets.wiki_tokens)):
            self._place(wiki[0])
            self.portions.append(wiki[1])

    def _add_skills(self, skills: Sequence[Skill], budget: int) -> None:
        spent, given, left_out = 0, [], []
        for skill in sorted(skills, key=lambda skill: skill.name):
            cost = tokens_in(f"{skill.name}: {skill.description}")
            if spent + cost > budget:
                left_out.append(skill.id)
                continue
            spent += cost
            given.append(skill.id)
            self._place(copy_of(self._root, skill))
        self.portions.append(
            Portion(Channel.SKILLS, SKILLS_FOLDER, spent, budget, tuple(given), (), tuple(left_out))
        )

    def _place(self, skill: SkillCopy) -> None:
        read = dict.fromkeys(folder for client in self._targets for folder in client.skills)
        # An imported skill's original is often still there, and is never written over.
        folders = [f for f in read if SkillFolder(self._root, f).has_their_skill(skill.name)]
        for client in self._targets:
            has_it = {real_path(self._root, folder) for folder in folders}
            real = [real_path(self._root, folder) for folder in client.skills]
            is_writable = real[0] and not real[0].startswith(f"{OUR_FOLDER}/")
            if is_writable and has_it.isdisjoint(real):
                folder = client.skills[0]
                folders.append(folder)
                self.files |= {f"{folder}/{skill.name}/{n}": c for n, c in skill.files.items()}
        self.folders[skill.name] = folders
