"""How a task's things and facts are kept in the story.

A predicate of one thing is a trait. One of two things is a property of the first, of the second or of both, as the
story's code comes to need: a single thing where each always has just one, and otherwise a list in order of name.
"""

from collections import Counter, defaultdict

from prithee.errors import UnsupportedGame
from prithee.importers.alfworld.pddl import Task
from prithee.importers.writing import Ids, folded, quoted

# Where the agent is. The story keeps that in one variable.
AGENT_AT, SPOT = "atlocation", "spot"
# The library's own, which a trait, property or kind of the same name would hide.
LIBRARY_NAMES = (
    "container supporter enterable vehicle openable open closed transparent lockable locked door fixed scenery "
    "pushable part hidden exact wearable worn edible drinkable switchable lit dark plural proper person moved visited "
    "portable capacity topic"
)


def names(keys: list[str]) -> dict[str, str]:
    """ALFWorld's names: things of a sort are numbered from the last in order of id."""
    stems = {key: key.split("_bar_")[0] + ("basin" if "basin" in key else "") for key in keys if "_bar_" in key}
    left, found = Counter(stems.values()), {}
    for key in sorted(keys):
        if key in stems:
            found[key] = f"{stems[key]} {left[stems[key]]}"
            left[stems[key]] -= 1
        else:
            found[key] = key
    return found


class World:
    def __init__(self, task: Task, changed: set[str]) -> None:
        self.task = task
        self.changed = changed
        self.names = names(list({key for fact in task.facts for key in fact[1:]}))
        self.ids = Ids([SPOT, "house", "items", *LIBRARY_NAMES.split()])
        agents = [key for key, kind in task.objects.items() if kind == "agent"]
        places = [fact[2] for fact in task.facts if fact[0] == AGENT_AT]
        if len(agents) != 1 or len(places) != 1 or task.predicates[AGENT_AT] != ["agent", "location"]:
            raise UnsupportedGame("a task is supported only with one agent, who is `atLocation` in one place")
        self._things = {key: self.ids.new(self.names[key]) for key in sorted(self.names) if key not in agents}
        self._things[agents[0]] = "player"
        self.start = self._things[places[0]]
        self.kinds = {kind: self.ids.new(kind) for kind in sorted(set(task.objects.values()) - {"agent"})}
        self._traits: dict[str, str] = {}
        # By predicate, and by the position of the argument that has the property.
        self.properties: dict[tuple[str, int], str] = {}
        self._related: dict[tuple[str, int, str], list[str]] = defaultdict(list)
        for name, *arguments in task.facts:
            for at, key in enumerate(arguments):
                self._related[name, at, key] += arguments[:at] + arguments[at + 1 :]

    def thing(self, key: str) -> str:
        if key not in self.task.objects:
            raise UnsupportedGame(f"`{key}` is not declared")
        if key not in self._things:
            self._things[key] = self.ids.new(key)
        return self._things[key]

    def _words(self, predicate: str) -> str:
        if predicate.startswith("not_"):
            return "no longer " + self._words(predicate.removeprefix("not_")).removeprefix("is ")
        return self.task.words[predicate]

    def trait(self, predicate: str) -> str:
        if predicate not in self._traits:
            words = self._words(predicate).removeprefix("is ")
            is_taken = words.lower() in (*LIBRARY_NAMES.split(), "on")
            self._traits[predicate] = self.ids.new(f"marked {words}" if is_taken else words)
        return self._traits[predicate]

    def has_trait(self, predicate: str) -> bool:
        return predicate in self._traits

    def property(self, predicate: str, owner: int) -> str:
        if (predicate, owner) not in self.properties:
            self.properties[predicate, owner] = self.ids.new(("inverse " if owner else "") + self._words(predicate))
        return self.properties[predicate, owner]

    def is_single(self, predicate: str) -> bool:
        """Whether each thing that could be its first argument is so just once, for good."""
        if predicate in self.changed or predicate not in self.task.predicates:
            return False
        owners = (key for key in self.names if self.task.objects[key] == self.task.predicates[predicate][0])
        return all(len(self._related.get((predicate, 0, key), ())) == 1 for key in owners)

    def declarations(self) -> list[str]:
        """To be asked for after all the code has been written."""
        lines = [f"kind {kind} is thing" for kind in self.kinds.values()]
        lines += [folded("trait ", list(self._traits.values()), ", ")] if self._traits else []
        for (predicate, owner), name in self.properties.items():
            lines.append(f"property {name}: {'thing' if owner == 0 and self.is_single(predicate) else 'list of thing'}")
        return [*lines, f"var {SPOT}: thing = {self.start}"]

    def things(self, kind: str) -> list[str]:
        """The declarations of those of one type, in order of id, which is the order in which ALFWorld lists them."""
        singles = {predicate for predicate, owner in self.properties if owner == 0 and self.is_single(predicate)}
        lines = []
        for key in sorted(key for key in self._things if self.task.objects[key] == kind):
            traits = [trait for predicate, trait in self._traits.items() if (predicate, 0, key) in self._related]
            if kind == "agent":
                lines.append(f"player is {', '.join(traits)}" if traits else "player")
            else:
                name = quoted(self.names.get(key, key))
                lines.append(f"thing {self._things[key]} {name} is {', '.join([self.kinds[kind], *traits])}")
            for (predicate, owner), property in self.properties.items():
                others = [self._things[other] for other in sorted(self._related.get((predicate, owner, key), ()))]
                if others and owner == 0 and predicate in singles:
                    lines.append(f"  {property} = {others[0]}")
                elif others:
                    lines.append(folded(f"  {property} = [", others, ", ", "]"))
        return lines
