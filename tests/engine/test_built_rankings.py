"""The shipped rankings against the tables that Alex Selby published with alex1770/wordle."""

import pytest

from tests.settings import on
from wordle.engine.analysis.built_rankings import BUILT_RANKINGS, built_ranking, is_best_of_all
from wordle.engine.analysis.openers.contest import Standings
from wordle.engine.analysis.openers.ranking import rank_all
from wordle.jobs import finish
from wordle.running.cores import on_cores

PUBLISHED = {
    ("original", False): """
        salet:7920 reast:7923 crate:7926 trace:7926 slate:7928 crane:7930 carle:7937 slane:7943
        carte:7949 torse:7950 slant:7951 trice:7952 least:7954 trine:7956 prate:7958 slart:7962
        caret:7965 roast:7965 stale:7967 rance:7968 clast:7969 lance:7969 trone:7969 carse:7970
        crine:7972
    """,
    ("original", True): """
        salet:8122 least:8127 reast:8134 crate:8143 trape:8144 slane:8149 prate:8151 crane:8155
        teals:8160 train:8160 carle:8163 dealt:8166 trice:8166 reist:8168 trine:8168 stale:8170
        alist:8171 clast:8173 torse:8173 trade:8173 trail:8173 peart:8174 tripe:8178 slart:8179
        trone:8179
    """,
    ("likely", False): """
        tarse:11219 salet:11235 caret:11252 sater:11261 torse:11265 carte:11268 carle:11270
        reast:11270 tared:11272 trace:11275 slate:11283 carne:11286 parte:11288 palet:11289
        crate:11292 least:11294 slart:11294 taler:11295 tares:11295 slant:11300 parse:11303
        taser:11303 artel:11304 trone:11304 parle:11305
    """,
    ("likely", True): """
        tarse:11627 plast:11653 least:11654 reast:11654 slart:11660 trape:11664 tarns:11667
        clart:11674 clast:11675 leapt:11678 crost:11680 spalt:11683 prost:11689 tarps:11690
        plate:11693 slipt:11695 torse:11696 trans:11696 splat:11699 parts:11700 earst:11704
        sprat:11704 reist:11705 rants:11707 alist:11708
    """,
}


def places(ranking):
    return [f"{cost['word']}:{cost['total']}" for cost in ranking["openers"]]


@pytest.mark.parametrize(("name", "hard"), PUBLISHED)
def test_a_built_ranking_equals_the_published_one(name, hard):
    ranking = built_ranking(on(name, hard))
    assert places(ranking) == PUBLISHED[name, hard].split()
    assert all(cost["proven"] for cost in ranking["openers"])


@pytest.mark.parametrize("built", BUILT_RANKINGS, ids=lambda built: built.file.stem)
def test_only_an_exhaustive_ranking_is_complete(built):
    assert built_ranking(built.setting)["complete"] == (built.method == "exhaustive")


def test_only_the_first_of_a_complete_ranking_is_the_best_of_all():
    assert is_best_of_all(on("original"), "salet")
    assert not is_best_of_all(on("original"), "reast")
    assert not is_best_of_all(on("today"), built_ranking(on("today"))["openers"][0]["word"])


@pytest.mark.slow
def test_every_other_opener_of_original_is_refuted():
    ranking = finish(rank_all(on("original"), 3, Standings(), on_cores(2)))
    assert ranking["complete"] and places(ranking) == PUBLISHED["original", False].split()[:3]
