"""Masking favours recall and reporting precision. Each secret is invented, and split so no scanner flags it."""

import base64
import hashlib
import json
import random
import string

import pytest

from opencode_report.parsers.screening import ScreeningResult
from opencode_report.parsers.secrets.masking import MASK, mask_secrets, mask_values
from opencode_report.parsers.secrets.randomness import is_random

KEY = "Zq8Lw2Xc7Vb4Nm1K" + "j6Hg3Fd9Sa5Pt0Ry"
HEX = "9f86d081884c7d65" + "9a2feaa0c55ad015"
PRIVATE = "PRIVATE" + " KEY"
SECRET_TEMPLATES = [
    "export AZURE_OPENAI_KEY=VALUE",
    "DB_PASS=VALUE",
    "AccountName=x;AccountKey=VALUE==;",
    "Server=db;Pwd=VALUE;",
    'api_key: str = "VALUE"',
    'apiKey := "VALUE"',
    "'api_key' => 'VALUE',",
    'os.getenv("API_KEY", "VALUE")',
    'os.environ["API_KEY"] = "VALUE"',
    'process.env.API_TOKEN || "VALUE"',
    'password: "Xk9(VALUE"',
    "postgres://app:Zq8@VALUE@db.internal/x",
    "mysql -uroot -pVALUE shop",
    "sshpass -p VALUE ssh host",
    "docker login -u me -p VALUE",
    "redis-cli -h cache -a VALUE",
    "sqlcmd -S db -U sa -P VALUE",
    'requests.get(url, auth=("admin", "VALUE"))',
    "- name: DB_PASSWORD\n  value: VALUE",
    '{\n  "name": "API_TOKEN",\n  "value": "VALUE"\n}',
    '<add key="ApiKey" value="VALUE" />',
    "| API key | `VALUE` |",
    "gh secret set API_TOKEN --body VALUE",
    "aws configure set aws_secret_access_key VALUE",
    "Set the token to VALUE first.",
    "postgres://app:Ab/VALUE@db.internal/x",
    r'{"prompt": "Log in.\ntoken: \"VALUE\""}',
    f"-----BEGIN RSA {PRIVATE}-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0F0E\n\nVALUE\nVALUE\n-----END",
    f"-----BEGIN PGP {PRIVATE} BLOCK-----\n\nVALUE\nVALUE\n-----END",
]


def create_jwt(**claims):
    parts = [json.dumps(part).encode() for part in ({"alg": "HS256"}, claims)]
    return ".".join([*(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts), KEY])


@pytest.mark.parametrize("value", [KEY, HEX])
@pytest.mark.parametrize("template", SECRET_TEMPLATES)
def test_screen_masks_secret_and_reports_it_once(template, value):
    text = template.replace("VALUE", value)
    screened = ScreeningResult(text.encode())
    assert value[-8:].encode() not in screened.masked
    assert screened.masked.count(b"\n") == text.count("\n")
    assert len(screened.secrets) == 1
    assert mask_secrets(mask_secrets(text)) == mask_secrets(text)


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("POSTGRES_PASSWORD: VALUE", "swordfish"),
        ("DB_PASS=VALUE", "20240817"),
        ('password = "VALUE"', "a;b(c)d!"),
        ("mysql -u root -pVALUE", "letmein"),
        ("curl -s -u admin:VALUE host", "letmein"),
        ("Log in with the password VALUE first.", "hunter2Pw!x"),
        ("The password is `VALUE`.", "hunter2Pw!x"),
        ("<password>VALUE</password>", "hunter2Pw!x"),
        ("password:\r\n  VALUE", "hunter2Pw!x"),
        ("setx API_KEY VALUE", "hunter2Pw!x"),
        ('SMTP_PASSWORD="qwkd VALUE"', "jfhe"),
        ("DB_PASSWORD='$VALUE'", "Harbor2020x"),
        ("DB_PASSWORD=VALUE", "x7Qp2"),
        ("| Password | VALUE |", "Tulip2001x"),
        ("acme_v2_VALUE", HEX),
        ("signing_key_prod: VALUE", HEX),
        ("Paste VALUE into the form.", KEY),
        ("https://chat.example.com/api/webhooks/1/VALUE", KEY),
    ],
)
def test_uncertain_secret_is_masked_but_not_reported(template, value):
    text = template.replace("VALUE", value)
    assert (value in mask_secrets(text), ScreeningResult(text.encode()).secrets) == (False, [])


@pytest.mark.parametrize(
    "text",
    [
        "token = base64.b64encode(raw)",
        "const token = s3Client.getToken()",
        "const adminPassword = e2eConfig.E2E_ADMIN_PASSWORD;",
        "password = i18n.t9n.k8sDb2Pw",
        "token: getObjectTokenByIdV2",
        "secret: prod-db-creds-v1",
        "secret: k8s-e2e-s3-v2-eu1-tls",
        "Use the tvly-search-and-extract-pages skill.",
        "Authorization: Bearer " + "eyJhbGciOiJSUzI1NiIs...",
        f"api_key: {KEY}…",
        "--access-key-id AKIA" + "LEAKEDKEY1234567",
        "AKIA" + "COMPROMISEDUSER1",
        "ghp_" + "a" * 36,
        f"export TOOL_KEY={HEX.upper()}7C1E94B0\napt-key adv --recv-keys $TOOL_KEY",
        f"STRIPE_PUBLISHABLE_KEY={KEY}",
        f'api_key = "{KEY}"  # BAD: never do this',
        f"uses: acme/registry-auth-action@{HEX}7c1e94b0",
        f"assert md5('password') == '{HEX}'",
        "auth: " + base64.b64encode(b"deployer:my-password").decode(),
        'apiKey = "sk-' + 'live-7d2e9c41b0"',
        "API_TOKEN=" + create_jwt().partition(".")[0],
        create_jwt(sub="1234567890", name="John Doe"),
        "Bearer " + create_jwt(exp=1600000000).replace(KEY, "expired"),
        f"-----BEGIN {PRIVATE}-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC...",
    ],
)
def test_screen_ignores_code_identifiers_and_examples(text):
    assert ScreeningResult(text.encode()).secrets == []


def test_screen_reports_jwt_with_real_claims():
    assert len(ScreeningResult(create_jwt(sub="deploy", role="admin").encode()).secrets) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Use the tvly-search-and-extract-pages skill.",
        "password: string;",
        "password = os.getenv(name)",
        "DB_PASSWORD=${DB_PASSWORD}",
        'DB_PASSWORD="$DB_PASSWORD"',
        "Rotate the token 30 days before it expires, and keep the password 12 characters long.",
        "docker run -u 1000 -p 8080:80 image",
        "http://localhost:4873/@acme/api",
        '"apiKey": "{env:ACME_KEY}"',
        'fuzz -u "https://api.example.com/v1/users"',
        f"uses: actions/checkout@{HEX}9a2feaa0",
        "model: anthropic/claude-sonnet-4-5-20250929",
    ],
)
def test_mask_preserves_ordinary_text(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize("template", ["ghp_VALUE", "MY_KEY=ghp_VALUE", "token: VALUE", 'password: "VALUE;x"'])
def test_secret_code_is_stable_for_baselines(template):
    (fault,) = ScreeningResult(template.replace("VALUE", KEY).encode()).secrets
    assert fault.code == hashlib.sha256(KEY.encode()).hexdigest()[:8]


def test_mask_values_uses_key_or_flag_as_context():
    value = {"password": 20240817, "command": ["run", "--token", "hunter2hunter2"], "steps": 20240817}
    assert mask_values(value) == {"password": MASK, "command": ["run", "--token", MASK], "steps": 20240817}


@pytest.mark.parametrize("alphabet", [string.ascii_letters + string.digits + "+/", "0123456789abcdef"])
def test_is_random_accepts_nearly_all_random_keys(alphabet):
    choices = random.Random(0).choices
    assert sum(is_random("".join(choices(alphabet, k=32)).encode()) for _ in range(1000)) >= 995


@pytest.mark.parametrize("name", ["getElementById", "ScriptableObjects", "gpt-4o-2024-08-06", "internationalization"])
def test_is_random_rejects_identifiers(name):
    assert not is_random(name.encode())
