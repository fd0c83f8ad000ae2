import re

import pytest
from playwright.sync_api import expect

from wordlab import journey

pytestmark = pytest.mark.long


def test_guess_in_both_roles_and_against_the_adversary(run):
    window = run("guess.board(role='alternate', seed=3)")
    board = window.board()
    for answer, following in [("Lower", "25"), ("Lower", "13"), ("Higher", "19")]:
        board.press(answer, then=f"Is it {following}")
    board.type(
        "h\nh\nh\nh", then="But you said it was lower than 25, so it can't also be higher than 24!"
    )
    board.press("Correct", then="Your number was 24!")

    def search_until_found():
        for tries in range(1, 8):
            low, *_, high = re.findall(r"\d+", board.facts.locator("td").first.inner_text()) * 2
            board.type(str((int(low) + int(high)) // 2))
            expect(board.facts.locator("td").nth(1)).to_have_text(str(tries))
            if board.headline.inner_text().startswith("It was"):
                return tries
        return None

    board.press("Next round", then="I am thinking")
    assert search_until_found()
    expect(board.status).to_contain_text("Binary search takes")
    expect(board.facts).to_contain_text("7 tries in 1 round")

    board.press("Settings")
    board.root.get_by_label("Who guesses").select_option(label="You")
    board.root.get_by_label("adversary").check()
    board.press("Start a new game", then="Pin me down")
    assert search_until_found() == 7
    expect(board.status).to_contain_text("I never chose a number")


def test_three_players_chosen_on_the_board_play_to_an_elimination_and_a_winner(run):
    board = run("ghost.board(['Ada', 'Bo'], ['cat'])").board()
    board.press("Settings")
    board.root.get_by_label("Players").select_option(label="3")
    expect(board.root.get_by_placeholder("Name of player 3")).to_be_visible()
    board.root.locator(".wl-settings .wl-row select").nth(2).select_option(label="perfect")
    expect(board.root.get_by_placeholder("Name of player 3")).to_have_value("perfect")
    board.press("Start a new game", then="Ada starts")
    board.type("\n".join("ca" * 5), then="perfect now has GHOST and is out")
    board.press("Bot's reason", then="Every valid move spelled a word")
    board.type("\n".join("cat" * 9), then="Bo wins the match!")


def test_a_superghost_round_and_its_review(run):
    board = run("ghost.board(['Ada', 'Bo'], ['stone', 'tons'], variant='super')").board()
    board.type("o\non\nton", then='Ada made "ton"')
    board.press("Hint", then="Winning here: ston or tone")
    board.type("tons", then='Bo spelled "tons"')
    board.press("Review", then='At "ton", Bo threw away a win with "tons"')


def test_the_explorer_and_the_stepper(run):
    window = run("ghost.explore()", "ghost.watch(['cat', 'cows'])")
    explorer = window.board(0)
    explorer.type("thi", then='"thi"')
    explorer.click_node("thir")
    window.page.wait_for_function(
        "frame => frame.network.body.data.nodes.get('thirs')", arg=explorer.graph.element_handle()
    )
    window.page.mouse.move(*explorer.point_of("thirs"), steps=3)
    expect(explorer.graph.locator(".wl-tip")).to_contain_text("words, such as thirst")

    stepper = window.board(1)
    stepper.press("Next", then="Predict first")
    assert "cat?" in stepper.labels()
    stepper.press("Wins", then='No. "cat" is a word')
    stepper.press("Wins", then='Yes. "ca" wins')
    assert {"cat●", "ca✓"} <= set(stepper.labels())
    window.page.keyboard.press("ArrowLeft")
    expect(stepper.headline).to_have_text("ca?")


def test_a_journey_is_scored_undone_saved_and_resumed_in_a_new_kernel(run):
    game = journey.Game(seed=1)
    _, *route = game.graph.route(game.words, game.target)
    board = run("journey.board(seed=1)").board()
    board.type("\n".join(route), then="for 9 points")
    expect(board.facts).to_contain_text("Shortest (3)")
    board.press("Undo", then=f'Undone. Reach "{game.target}"')
    expect(board.facts.locator("td").first).to_have_text("0")
    board.press("Save", then="Saved")

    board = run("journey.board(['dog', 'dot'])").board()
    board.press("Resume", then="Choose a saved game")
    board.press("journey.json", then="Resumed")
    board.type(route[-1], then="for 9 points")
