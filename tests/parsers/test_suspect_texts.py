from opencode_report.parsers.secrets.masking import mask_secrets, select_maskable


def test_select_maskable_includes_every_masked_text():
    secrets = ["password=hunter2x9", "é\0\n\ntoken: q8Zk2Lw9Xr4T\nmore", "Zk8qL2wX9rT4vB7nM3pY6sD1"]
    plain = [f"Only words {number}" for number in range(20)]
    for index in range(len(plain) + 1):
        suspects = select_maskable([*plain[:index], *secrets, *plain[index:]])
        assert suspects >= set(secrets)
        assert len(suspects) <= len(secrets) + 1
    assert all(mask_secrets(secret) != secret for secret in secrets)
