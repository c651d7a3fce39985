"""Recipes, their cards, and the code that they are held to."""

from typing import TYPE_CHECKING

from stillroom.workspace.wiring.service import service
from stillroom.workspace.wiring.storage import StorageServices

if TYPE_CHECKING:
    from stillroom.workspace.cards.inbox import Inbox
    from stillroom.workspace.cards.suggesting import Suggesting
    from stillroom.workspace.guard.checking import Checking
    from stillroom.workspace.guard.excusing import Excusing
    from stillroom.workspace.guard.fixing import Fixing
    from stillroom.workspace.knowledge.knowledge import Knowledge
    from stillroom.workspace.scan.mapping import Mapping
    from stillroom.workspace.scan.wiki_writing import WikiWriting
    from stillroom.workspace.skills.feedback import SkillFeedback
    from stillroom.workspace.skills.learning import SkillLearning
    from stillroom.workspace.skills.skills import Skills
    from stillroom.workspace.skills.versions import SkillVersions


class RecipeServices(StorageServices):
    @service
    def checking(self) -> "Checking":
        from stillroom.workspace.guard.checking import Checking
        from stillroom.workspace.guard.runs import GuardRuns

        runs = GuardRuns(self._state, self.project.worktree, self._clock)
        return Checking(self._library, self._tree, runs, self.project.cache_folder)

    @service
    def excusing(self) -> "Excusing":
        from stillroom.workspace.guard.excusing import Excusing

        return Excusing(self._tree, self.checking, self._records, self._operator, self._clock)

    @service
    def fixing(self) -> "Fixing":
        from stillroom.workspace.guard.fixing import Fixing

        return Fixing(self._tree, self.checking, self._operator)

    @service
    def knowledge(self) -> "Knowledge":
        from stillroom.workspace.knowledge.knowledge import Knowledge

        return Knowledge(self.project.root, self._library, self._operator, lambda: self.checking)

    @service
    def inbox(self) -> "Inbox":
        from stillroom.workspace.cards.inbox import Inbox

        return Inbox(
            self.project.root,
            self._proposals,
            self._records,
            self.knowledge,
            lambda: self.excusing,
            self._operator,
            self._clock,
        )

    @service
    def suggesting(self) -> "Suggesting":
        from stillroom.workspace.cards.suggesting import Suggesting

        return Suggesting(
            self.project,
            self._tree,
            self._gateway,
            self._proposals,
            self.knowledge,
            self.inbox,
            self.checking,
            self._clock,
        )

    @service
    def skills(self) -> "Skills":
        from stillroom.workspace.skills.skills import Skills

        return Skills(self.project.root, self.knowledge, self._operator, self.skill_learning)

    @service
    def skill_learning(self) -> "SkillLearning":
        from stillroom.workspace.skills.learning import SkillLearning

        return SkillLearning(
            self.project.root,
            self._gateway,
            self._proposals,
            self.knowledge,
            self.inbox,
            self._operator,
            self.providers,
            self._clock,
        )

    @service
    def skill_feedback(self) -> "SkillFeedback":
        from stillroom.workspace.skills.feedback import SkillFeedback

        return SkillFeedback(self.knowledge, self.skill_learning, self._clock)

    @service
    def skill_versions(self) -> "SkillVersions":
        from stillroom.workspace.skills.versions import SkillVersions

        return SkillVersions(self.project, self._library, self._operator)

    @service
    def mapping(self) -> "Mapping":
        from stillroom.workspace.scan.mapping import Mapping

        return Mapping(self._tree, self._library)

    @service
    def wiki(self) -> "WikiWriting":
        from stillroom.workspace.scan.wiki_writing import WikiWriting

        return WikiWriting(self._tree, self.mapping, self._library, self._operator)

    def close(self) -> None:
        if self._has_built("skill_feedback"):
            self.skill_feedback.close()
        super().close()
