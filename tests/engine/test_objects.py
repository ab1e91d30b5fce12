import copy

import pytest

from arcadelib.engine.objects import GameObject, World
from arcadelib.engine.slips import Slip


class Logger(GameObject):
    def __init__(self, name, log, layer=0):
        self.name, self.log, self.layer = name, log, layer
        self.victims, self.children, self.debris = [], [], []

    def start(self):
        self.log.append(f"start {self.name}")

    def update(self, dt):
        self.log.append(f"update {self.name}")
        for victim in self.victims:
            victim.destroy()
        while self.children:
            self.world.add(self.children.pop())

    def draw(self, screen):
        screen.append(self.name)

    def on_destroy(self):
        self.log.append(f"destroy {self.name}")
        for piece in self.debris:
            self.world.add(piece)


def world_of(names):
    world, log = World(), []
    things = [world.add(Logger(name, log)) for name in names]
    assert log == [f"start {name}" for name in names]
    log.clear()
    return world, log, things


def test_an_object_that_destroys_itself_does_not_make_the_next_one_miss_its_turn():
    world, log, (a, _) = world_of("ab")
    a.victims = [a, a]
    world.update(1)
    world.update(1)
    assert log == ["update a", "destroy a", "update b", "update b"]


def test_an_object_destroyed_earlier_in_the_step_is_not_updated():
    world, log, (a, b) = world_of("ab")
    a.victims = [b]
    world.update(1)
    assert log == ["update a", "destroy b"]


def test_an_object_added_in_mid_update_starts_at_once_and_is_updated_from_the_next_step():
    world, log, (a,) = world_of("a")
    a.children = [Logger("child", log)]
    world.update(1)
    world.update(1)
    assert log == ["update a", "start child", "update a", "update child"]


def test_the_destroy_hook_can_leave_something_behind():
    world, log, (a,) = world_of("a")
    a.debris = [Logger("smoke", log)]
    a.destroy()
    assert (list(world), len(world), world.all(Logger)) == (a.debris, 1, a.debris)


def test_drawing_goes_by_layer_and_then_by_age_and_skips_the_destroyed():
    world, log, (_, b, _) = world_of("abc")
    world.add(Logger("floor", log, layer=-1))
    b.destroy()
    drawn = []
    world.draw(drawn)
    assert drawn == ["floor", "a", "c"]


def test_all_picks_out_one_class():
    world, _, things = world_of("ab")
    world.add(GameObject())
    assert world.all(Logger) == things


def test_a_copied_world_has_objects_of_its_own():
    world, _, _ = world_of("a")
    twin = copy.deepcopy(world)
    (thing,) = twin
    thing.destroy()
    assert (thing.world is twin, len(twin), len(world)) == (True, 0, 1)


def test_adding_a_class_or_adding_twice_is_explained():
    world, _, (a,) = world_of("a")
    with pytest.raises(Slip, match="with the brackets"):
        world.add(Logger)
    with pytest.raises(Slip, match="already been added"):
        world.add(a)


def test_an_object_that_was_handed_its_world_can_still_be_added():
    world, thing = World(), GameObject()
    thing.world = world
    assert list(world) == [] and world.add(thing) is thing
