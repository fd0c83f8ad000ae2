from wordlab import ghost


def test_seats_rotate_and_the_seed_decides():
    results = ghost.tournament(words="easy", games=3, seed=4)
    assert results.games["players"].value_counts().tolist() == [3] * 12
    assert results.standings["games"].tolist() == [18] * 4
    assert results.standings.index[0] == "perfect"
    assert results.games.equals(ghost.tournament(words="easy", games=3, seed=4).games)
    widths = [bar.get_width() for bar in results.chart().axes[0].patches]
    assert widths == results.standings["win %"].tolist()


def test_three_seats_have_one_loser():
    standings = ghost.tournament(words="easy", games=1, seats=3).standings
    assert (standings["games"].sum(), standings["wins"].sum()) == (36, 24)


def test_a_faulty_bot_forfeits_and_the_rest_goes_on():
    def runaway(game, rng):
        while True:
            pass

    faulty = {
        "raises": lambda game, rng: 1 / 0,
        "illegal": lambda game, rng: "zz",
        "runaway": runaway,
    }
    results = ghost.tournament(faulty | {"perfect": ghost.perfect}, ["cat"], games=1, seconds=0.5)
    assert results.standings.loc["perfect", "wins"] == 6
    assert dict(zip(results.games["loser"], results.games["forfeit"], strict=True)) == {
        "raises": "raised ZeroDivisionError: division by zero",
        "illegal": 'played "zz": Play one letter, not "zz"',
        "runaway": "was still running after 0.5 s",
    }
