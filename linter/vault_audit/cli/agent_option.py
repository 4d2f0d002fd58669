"""`--agent`, for the commands that show the reading map."""

from vault_audit.cli.options import OptionTable
from vault_audit.hosts import HOSTS

AGENT: OptionTable = {"--agent": {"choices": tuple(host.name for host in HOSTS)}}
