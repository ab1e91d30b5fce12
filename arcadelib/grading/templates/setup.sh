#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

python=python3
ready='import ctypes, ensurepip, sys
ctypes.CDLL("libseccomp.so.2")
sys.exit(sys.version_info < (3, 11))'
if ! python3 -c "$ready" 2>/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y python3 python3-venv libseccomp2 fonts-dejavu-core
  if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    apt-get install -y python3.11 python3.11-venv
    python=python3.11
  fi
fi

"$python" -m venv venv
venv/bin/python -m pip install --quiet --requirement requirements.txt
