import pytest

from arcadelib.engine.controls import Controls
from arcadelib.engine.scenes import Director, Menu, Scene
from arcadelib.engine.slips import Slip


def pressing(key):
    return Controls(held_keys=(key,), pressed_keys=(key,))


class Door(Scene):
    def __init__(self, leads_to=None):
        self.leads_to = leads_to

    def update(self, dt, controls):
        return self.leads_to if controls.pressed("enter") else None

    def draw(self, screen):
        screen.append(self)


def test_one_key_press_changes_scene_once_and_only_the_current_scene_is_drawn():
    second = Door(Door())
    director, drawn = Director(Door(second)), []
    director.update(1, pressing("enter"))
    director.draw(drawn)
    assert drawn == [second]


def test_a_scene_ages_only_while_it_is_current():
    playing = Door()
    playing.leads_to = paused = Door(playing)
    director = Director(playing)
    for controls in (pressing("enter"), Controls(), Controls(), pressing("enter")):
        director.update(1, controls)
    assert (director.scene, playing.age, paused.age) == (playing, 1, 3)


def test_returning_a_class_is_explained():
    with pytest.raises(Slip, match="with the brackets"):
        Director(Door(Door)).update(1, pressing("enter"))


def test_a_menu_wraps_round_and_chooses_on_enter():
    menu, visited = Menu(["a", "b", "c"]), []
    for key in ("up", "down", "down"):
        assert menu.update(pressing(key)) is None
        visited.append(menu.selected)
    assert visited == ["c", "a", "b"]
    assert menu.update(pressing("enter")) == "b"


@pytest.mark.parametrize("options", [[], "easy"])
def test_a_menu_needs_a_list(options):
    with pytest.raises(Slip, match="a list of options"):
        Menu(options)
