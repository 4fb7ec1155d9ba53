"""Whether the coach's sentences are true, tell two moves apart, and explain most mistakes."""

from multiprocessing import Pool

from tools.bench.report import Report
from tools.claims.audit import Tally, audit
from tools.claims.checker import Finding

HANDS = 2000
_FAILURES_SHOWN = 20


def measure(report: Report) -> None:
    with Pool() as pool:
        describe(report, sum(pool.imap(audit, range(HANDS), chunksize=10), Tally()))


def describe(report: Report, tally: Tally) -> None:
    counts = tally.counts
    for failure in tally.failures[:_FAILURES_SHOWN]:
        print(f"  {failure}")
    report.note("Claims checked; kinds of reason", f"{counts['claims']:,}; {len(tally.kinds)}")
    for finding in (Finding.FALSE, Finding.TRUE_OF_BOTH, Finding.UNSETTLED):
        report.at_most(f"Claims that are {finding.value}", counts[finding.value], 0)
    report.at_most("Pages that give a sentence twice", counts["said twice"], 0)
    hints, mistakes = counts["hints"], counts["mistakes"]
    report.note(
        f"Share of {hints:,} hints with a reason", f"{counts['hints with a reason'] / hints:.3f}"
    )
    share = round(counts["mistakes with a reason"] / mistakes, 3)
    report.at_least(f"Share of {mistakes:,} mistakes with a reason", share, 0.8)
