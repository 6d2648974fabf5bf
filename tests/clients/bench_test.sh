#!/bin/bash
# Runs rocsparse-bench, given as the argument, with good and bad flags.
set -eu
bench=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# expect succeeds|fails PATTERN FLAGS...
expect() {
    local outcome=succeeds status=0 output
    output=$("$bench" "${@:3}" 2>&1) || status=$?
    if ((status > 128)); then
        outcome=crashes
    elif ((status > 0)); then
        outcome=fails
    fi
    if [[ $outcome != "$1" || ! $output =~ $2 ]]; then
        printf 'rocsparse-bench %s %s; wanted: %s with /%s/\n%s\n' "${*:3}" $outcome "$1" "$2" "$output"
        exit 1
    fi
}

verified='GFLOP/s.*[0-9] +yes'
routines=$("$bench" --help | tr '\n' ' ' | sed 's/.*Routines://')
for routine in $routines; do
    case $routine in
    dotci) precision=z ;;
    *) precision=d ;;
    esac
    expect succeeds "$verified" -f "$routine" -r $precision --alpha 2 --beta 0.5
done

printf '%%%%MatrixMarket matrix coordinate complex general\n2 3 2\n1 3 1 2\n2 1 3 4\n' >"$folder/a.mtx"
expect succeeds "2 x 3 with 2 entries.*$verified" -f csrmv -r c --mtx "$folder/a.mtx" --transposeA C
expect succeeds "12 x 12 with 46 entries.*$verified" -f spmv_csr --dimx 4 --dimy 3 --indextype m
expect succeeds "7 x 9 with 20 entries.* no" -f csrmv -m 7 -n 9 -z 20 -v 0 -i 1 --indexbaseA 1
expect succeeds "$verified" -f csr2bsr --action 0
expect succeeds "300 x 300 with.*$verified" -f csrmv -m 300 --matrix_type 1
[[ $("$bench" 2>&1 >/dev/full) =~ "cannot write the result" ]]

expect fails "routines are: .*csrmv" -f nothing
expect fails "precision.*q" -r q
expect fails "sizem" -m -1
expect fails "more entries" -m 3 -z 4
expect fails "32-bit" -f csrmv --indextype d
expect fails "no form for f32_r" -f dotci
expect fails "complex" -f csrmv --mtx "$folder/a.mtx"
expect fails "absent.mtx" --mtx "$folder/absent.mtx"
for routine in bsrmv bsrmm bsrsv bsrsm bsrilu0 bsric0 bsrgeam bsrgemm spmv_bsr spmm_bell; do
    expect fails "square blocks" -f $routine --row-blockdimA 4 --col-blockdimA 2
done
for routine in coomv csrmm; do
    expect fails "must be square" -f $routine -m 100000 -n 4 --matrix_type 1
done
expect fails "no device 99" -d 99
expect fails "axpyi takes no sparse matrix.*--mtx" --mtx "$folder/a.mtx"
expect fails "gtsv takes no sparse matrix.*--dimx" -f gtsv --dimx 4
expect fails "overwrite" -f csrmv -r c --mtx "$folder/a.mtx" --json "$folder/./a.mtx"
expect fails "cannot write .*absent/a.json" --json "$folder/absent/a.json"
expect succeeds "rocsparse-bench \(anySPARSE\) [0-9]" --version

# A size line must not be believed. Sanitizers cannot start under the cap.
ulimit -v 1000000
"$bench" --version &>/dev/null || exit 0
with_sizes() {
    printf '%%%%MatrixMarket matrix coordinate real general\n%s\n1 1 1\n' "$1" >"$folder/b.mtx"
    expect fails "$2" -f csrmv --mtx "$folder/b.mtx"
}
with_sizes "9 9 2000000000" "b.mtx:3: too few entries"
with_sizes "268435456 1 1" "b.mtx: there is not enough memory"
