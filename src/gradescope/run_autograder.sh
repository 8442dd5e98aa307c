#!/bin/sh
# Gradescope copies this from /autograder/source to /autograder, and runs it as root for each submission.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source/stagemark" ] || root=$(dirname "$root")
[ -d "$root/source/stagemark" ] || root=/autograder
PATH=$PATH:/usr/local/bin
exec node "$root/source/stagemark/dist/autograder.js" "$root"
