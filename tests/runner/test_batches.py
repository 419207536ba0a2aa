from opencode_report.runner.workers import split_into_batches
from opencode_report.sources.targets import Target, TargetKind


def test_batches_start_with_largest_target_and_cover_all(tmp_path):
    targets = [Target(TargetKind.PLAIN, str(tmp_path / str(number)), str(number)) for number in range(100)]
    for number in range(200):
        (tmp_path / "70" / ".claude" / "skills" / str(number)).mkdir(parents=True)
    actual = list(split_into_batches(targets, jobs=2))
    assert actual[0] == [targets[70]]
    assert len(actual[1]) > len(actual[-1]) == 1
    assert sorted(target.name for batch in actual for target in batch) == sorted(target.name for target in targets)


def test_batches_hold_one_url_each():
    targets = [Target(TargetKind.REMOTE, f"https://git.example.com/{number}", str(number)) for number in range(100)]
    assert list(split_into_batches(targets, jobs=2)) == [[target] for target in targets]
