import string

import pytest

from arcadelib import games
from arcadelib.engine.controls import Intent
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip
from arcadelib.games.shell import ArcadeGame, Meter, Rules, hearts, lettering, sounds, with_hud
from arcadelib.hosts.headless import render
from tests.games.playing import Player, state_of


class TallyRules(Rules):
    """Space scores, W wins and L loses."""

    def __init__(self, mode):
        super().__init__()
        self.mode, self.steps = mode, 0
        self.report("began")

    def update(self, dt, controls):
        self.steps += 1
        if controls.pressed("space"):
            self.score += 2
            self.report("scored", (50, 50))
            self.report("scored", (90, 50))
        if controls.pressed("w") or controls.pressed("l"):
            self.outcome = "won" if controls.pressed("w") else "lost"


SOUNDS = {"scored": sounds.PICKUP}


class Tally(ArcadeGame):
    title = "Tally"
    size = with_hud(400, 400)
    instructions = (("Space", "score"),)
    sounds = SOUNDS

    def new_rules(self):
        return TallyRules(self.mode)

    def draw_field(self, screen):
        screen.rect((100, 300, 20, 500), "white")

    def readouts(self):
        return [hearts(3), Meter("fuel", 0.5)]

    def pilot(self):
        return Intent(["l"])


def test_the_title_shows_the_controls():
    assert {"Space", "score", "P", "pause", "M", "mute"} <= set(Player(Tally).run.frame().texts)


def test_what_the_rules_report_while_being_made_is_not_lost():
    assert Player(Tally).begin().hold(steps=3).kinds == ["began"]


@pytest.mark.parametrize("key", ["p", "enter"])
def test_a_pause_freezes_the_rules_and_the_effects_until_it_is_ended(key):
    player = Player(Tally).begin()
    player.game.effects.shake(5)
    player.tap("p")
    frozen = state_of([player.rules, player.game.effects, player.game.time])
    player.hold("space", seconds=1)
    assert state_of([player.rules, player.game.effects, player.game.time]) == frozen
    assert (player.game.phase, "play on" in player.run.frame().texts) == ("paused", True)
    assert player.tap(key).rules.steps == 1


def test_like_events_in_one_step_make_one_sound_and_m_mutes_it():
    player = Player(Tally).begin()
    assert player.tap("space").run.take_sounds() == [sounds.START, sounds.PICKUP]
    assert player.tap("m").tap("space").run.take_sounds() == []
    assert "muted (M)" in player.run.frame().texts
    assert player.tap("m").tap("space").run.take_sounds() == [sounds.PICKUP]


@pytest.mark.parametrize(("key", "sound"), [("w", sounds.WIN), ("l", sounds.LOSE)])
def test_the_rules_stop_when_the_round_ends(key, sound):
    player = Player(Tally).begin().tap(key).tap("space")
    assert (player.game.phase, player.rules.steps, player.rules.score) == ("over", 1, 0)
    assert player.run.take_sounds()[-1] == sound


def test_enter_restarts_but_not_for_a_player_who_was_still_firing_with_it():
    player = Player(Tally).begin().tap("space").tap("l")
    assert player.tap("enter").hold("enter", seconds=2).game.phase == "over"
    player.hold().tap("enter")
    assert (player.game.phase, player.rules.score, player.game.best_score) == ("playing", 0, 2)


@pytest.mark.parametrize(("best", "is_record"), [(1, True), (2, False), (9, False)])
def test_only_a_higher_score_is_a_new_best(best, is_record):
    game = Player(Tally, best_score=best).begin().tap("space").tap("l").game
    assert (game.director.scene.is_record, game.best_score) == (is_record, max(best, 2))


def test_the_menu_picks_the_mode_on_the_title_and_again_after_the_round():
    player = Player(Tally, modes=("solo", "co-op", "versus"))
    assert player.rules.mode == "solo"
    assert player.tap("up").begin().rules.mode == "versus"
    player.tap("l").hold(seconds=1).tap("up")
    assert player.rules.mode == "versus"
    assert player.tap("enter").rules.mode == "co-op"


def test_the_mode_can_be_given_as_an_option():
    assert Player(Tally, modes=("solo", "co-op"), mode="co-op").begin().rules.mode == "co-op"
    with pytest.raises(Slip, match=r"'duo' is not on the menu.*solo"):
        Player(Tally, modes=("solo", "co-op"), mode="duo")


def test_the_autopilot_starts_the_game_and_starts_it_again():
    player = Player(Tally)
    player.autoplay(4)
    assert player.kinds == ["began", "began"]


def test_a_shake_moves_the_field_but_not_the_hud():
    player = Player(Tally).begin()
    calm = render(player.run.frame())
    player.game.effects.shake(8)
    shaken = render(player.hold().run.frame())
    assert (shaken[:400] != calm[:400]).any() and (shaken[400:] == calm[400:]).all()


@pytest.mark.parametrize(
    "start",
    [
        lambda effects: effects.shake(8),
        lambda effects: effects.flash("red"),
        lambda effects: effects.banner("Wave 2", "Here they come"),
        lambda effects: effects.popup("+10", (0, 0)),
        lambda effects: effects.ring((50, 50), 40),
        lambda effects: effects.particles.burst((50, 50), 10, "red"),
    ],
)
def test_each_effect_shows_and_then_leaves_no_trace(start):
    player = Player(Tally).begin()
    calm = player.run.frame()
    start(player.game.effects)
    assert player.hold(steps=5).run.frame() != calm
    assert player.hold(seconds=2).run.frame() == calm


def test_every_letter_has_its_own_shape_and_fills_the_width_it_claims():
    pictures = set()
    letters = string.ascii_uppercase + "123456789!?.,:'-+/%>♥"
    for letter in letters:
        screen = Screen((9, 7))
        lettering.write(screen, letter, (0, 3.5), scale=1, align="left")
        (bars,) = screen.frame().batches
        assert (bars.boxes[:, 0] + bars.boxes[:, 2]).max() == lettering.width_of(letter)
        pictures.add(bars.boxes.tobytes())
    assert len(pictures) == len(letters)


def test_lettering_copes_with_no_text_and_with_letters_that_it_lacks():
    def logo(text):
        screen = Screen((100, 100))
        lettering.logo(screen, text, (50, 50), "red", scale=2)
        return screen.frame()

    assert logo("").batches == logo(" ").batches == ()
    assert logo("é") == logo("?")


def test_asking_for_a_game_that_does_not_exist_lists_those_that_do():
    with pytest.raises(AttributeError, match=r"no game called 'Pong'.*Snake"):
        _ = games.Pong
