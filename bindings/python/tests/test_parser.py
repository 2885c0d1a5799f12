import pickle

import pytest

import prithee
from prithee.parser import Action, Ask, Do, Grammar, Parser, Say, Thing, World

GRAMMAR = Grammar(
    [Action("take", {"item": "thing"}), Action("sail", {"way": "direction"}, patterns=["sail <way>"])],
    directions={"port": ["larboard"]},
)


class Shed(World):
    things = [Thing("rusty spade"), Thing("new spade"), Thing("rake", also=["comb"]), Thing("")]

    def player(self):
        return 3

    def scope(self):
        return range(3)

    def describe(self, thing):
        return self.things[thing]


def test_lines_become_commands():
    parser = Parser(GRAMMAR)
    assert list(parser.input("get all but the comb then sail larboard", Shed())) == [
        Do("take", 3, {"item": [0, 1]}),
        Do("sail", 3, {"way": "port"}),
    ]
    assert [type(step) for step in parser.input("take zeppelin", Shed())] == [Say]


def test_a_question_survives_pickling():
    parser = Parser(GRAMMAR)
    [question] = parser.input("take spade", Shed())
    assert isinstance(question, Ask) and "rusty" in question.text
    assert list(pickle.loads(pickle.dumps(parser)).input("new", Shed())) == [Do("take", 3, {"item": [1]})]
    assert list(parser.choose(0, Shed())) == [Do("take", 3, {"item": [0]})]


def test_faults_of_the_world_and_the_grammar_are_raised():
    world = Shed()
    world.things = []
    with pytest.raises(IndexError):
        list(Parser(GRAMMAR).input("take rake", world))
    with pytest.raises(prithee.GrammarError, match="`juggle`"):
        Grammar([Action("juggle")])
