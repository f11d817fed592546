"""Each exercise's cases catch every small change that makes a right answer wrong."""

import ast
import copy
import inspect

import numpy as np
import pytest

from boundaries.arrays import Floats
from exercise_answers import ANSWERS, PROBES
from lessonkit.runtime.calling import alike, call, cases_of
from lessonkit.runtime.grading import judge
from support import CODED, ROOT, exercise_script, rules_of

COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
ARITHMETIC = [ast.Add, ast.Sub, ast.Mult, ast.Div]
OTHER_OPERATORS = {ast.BitAnd: [ast.BitOr], ast.Div: [*ARITHMETIC, ast.FloorDiv]}
OTHER_NAMES = {
    "max": ["min", "mean"],
    "min": ["max", "mean"],
    "argmin": ["argmax"],
    "sum": ["mean", "max"],
    "mean": ["sum", "median", "max"],
    "std": ["var"],
    "log": ["log2"],
    "exp": ["exp2"],
}
# What an answer might do to an argument that is harmless over only a part of its range.
NARROWINGS = ["abs({})", "np.clip({}, -100, 100)", "np.round({}, 2)", "np.trunc({})"]


def changed(node, **fields):
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def variants(node):
    """What might stand in place of this node."""
    match node:
        case ast.Compare(ops=[_]):
            yield from (changed(node, ops=[kind()]) for kind in COMPARISONS)
        case ast.BinOp(op=op) | ast.AugAssign(op=op):
            kinds = OTHER_OPERATORS.get(type(op), ARITHMETIC)
            yield from (changed(node, op=kind()) for kind in kinds)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):  # indices and axes too
            yield from (ast.Constant(value + step) for step in (-1, 1, -0.001, 0.001))
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in OTHER_NAMES.get(name, []))
        case ast.Name(name, ast.Load()):
            yield ast.UnaryOp(ast.USub(), node)
            yield from (changed(node, id=other) for other in OTHER_NAMES.get(name, []))
        case ast.Call(keywords=[_, *_] as keywords):
            for left_out in keywords:
                yield changed(node, keywords=[each for each in keywords if each is not left_out])


def mutations(node):
    """Copies of a node or a list of them, each with one change at any depth."""
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from ([*node[:index], other, *node[index + 1 :]] for other in mutations(item))
    elif isinstance(node, ast.AST):
        yield from variants(node)
        for field, child in ast.iter_fields(node):
            if field not in ("annotation", "returns"):
                yield from (changed(node, **{field: other}) for other in mutations(child))


def mutants(function):
    """The source of each function that is one change away from this one."""
    bodies = list(mutations(function.body))
    for argument in function.args.args:
        for change in (*NARROWINGS, "{}[:8]"):
            first = ast.parse(f"{argument.arg} = {change.format(argument.arg)}").body
            bodies.append(first + function.body)
    sources = {ast.unparse(changed(function, body=body)) for body in bodies}
    return sorted(sources - {ast.unparse(function)})


def right_answers(name):
    functions = [n for n in exercise_script(CODED[name]).tree.body if type(n) is ast.FunctionDef]
    return [f for f in functions if f.name == "solution" or f.name.startswith("right_")]


def compiled(source, name, rules):
    names = {"np": np, **rules}
    exec(source, names)
    return names[name]


def test_every_published_exercise_has_fresh_answers_and_a_probe_for_its_cases():
    released = (ROOT / "tests/runtime/released.txt").read_text("utf-8").split()
    published = {name for name in CODED if f"exercise:{name}" in released}
    assert ANSWERS.keys() >= published
    assert PROBES.keys() >= {name for name in published if "cases" in rules_of(name)}


@pytest.mark.parametrize("name", PROBES)
def test_every_mutant_that_differs_fails(name):
    rules, rng = rules_of(name), np.random.default_rng(0)
    probes = [PROBES[name](rng) for _ in range(300)]
    # To save time: no known mistakes to choose feedback from, and a first try on a few cases.
    cases = [case.as_arrays() for case in cases_of(rules)]
    bare = {key: value for key, value in rules.items() if not key.startswith("wrong_")}
    stages = [bare | {"cases": lambda _, count=count: cases[:count]} for count in (2, 8, None)]
    caught, missed = 0, []
    for function in right_answers(name):
        for source in mutants(function):
            mutant = compiled(source, function.name, rules)
            if not all(judge(mutant, stage).passed for stage in stages):
                caught += 1
                continue
            for probe in probes:
                got, wanted = (
                    call(f, copy.deepcopy(probe)) for f in (mutant, rules[function.name])
                )
                if not alike(got, wanted):
                    missed.append(f"{source}\ndiffers on {probe}"[:900])
                    break
    assert not missed, "\n\n".join(missed)
    assert caught > 10


def test_no_mutant_of_the_river_features_follows_the_river():
    rules = rules_of("own-features")
    solution = right_answers("own-features")[0]
    passing = []
    for body in mutations(solution.body):
        source = ast.unparse(changed(solution, body=body))
        if judge(compiled(source, "solution", rules), rules).passed:
            passing.append(ast.unparse(body[-1].value))
    # A weight makes up for its feature's sign.
    assert passing == ["[-x1, x2, x1 ** 3]", "[x1, -x2, x1 ** 3]", "[x1, x2, (-x1) ** 3]"]


@pytest.mark.parametrize("name", PROBES)
def test_a_measurement_is_always_given_as_floats(name):
    """Or else `np.zeros_like(X)` would drop the fractions of whatever is put in it."""
    rules = rules_of(name)
    parameters = inspect.signature(rules["solution"]).parameters.values()
    for case in cases_of(rules):
        for parameter, given in zip(parameters, case.as_arrays(), strict=False):
            if parameter.annotation in (Floats, float, list[float]):
                assert np.asarray(given).dtype == float, parameter.name
