#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

ready='import ctypes, ensurepip
ctypes.CDLL("libseccomp.so.2")'
if ! python3 -c "$ready" 2>/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y python3 python3-venv libseccomp2 fonts-dejavu-core
fi

if python3 -c 'import sys; sys.exit(sys.version_info < (3, 15))'; then
  python3 -m venv venv
else
  # uv fetches a newer Python. It goes here, since answers may run as a user who cannot read /root.
  python3 -m venv tools
  tools/bin/python -m pip install --quiet uv
  UV_PYTHON_INSTALL_DIR="$PWD/python" tools/bin/uv venv --seed --python 3.15 venv
fi
venv/bin/python -m pip install --quiet --requirement requirements.txt
