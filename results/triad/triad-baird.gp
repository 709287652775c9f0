# Redraw with: gnuplot triad-baird.gp

name = 'triad-baird'
data = name . '.csv'
width = 1000.0
height = 652.0

# Okabe and Ito's colour-blind-safe colours, each with its own dashes and marker for greyscale.
set linetype 1 lc rgb '#D55E00' lw 2 dt solid pt 7
set linetype 2 lc rgb '#0072B2' lw 2 dt (14, 4) pt 5
set linetype 3 lc rgb '#009E73' lw 2 dt (6, 4) pt 9
set linetype 4 lc rgb '#CC79A7' lw 2 dt (12, 4, 2, 4) pt 13
set linetype 5 lc rgb '#E69F00' lw 2 dt (2, 4) pt 11
set linetype 6 lc rgb '#56B4E9' lw 2 dt (20, 4, 6, 4) pt 15
set linetype 7 lc rgb '#332288' lw 2 dt (9, 7) pt 6
set linetype 8 lc rgb '#777777' lw 2 dt (10, 4, 2, 4, 2, 4) pt 4
set linetype 9 lc rgb '#882255' lw 2 dt (4, 7) pt 8
set linetype 10 lc rgb '#999933' lw 2 dt (24, 4) pt 12
set linetype 11 lc rgb '#117733' lw 2 dt (16, 8) pt 10
set linetype 12 lc rgb '#44AA99' lw 2 dt (3, 3) pt 14
# Exact results, the same drawn over samples, guides, marks, and more points on a heat map.
set linetype 21 lc rgb '#000000' lw 1.6 dt solid pt 2
set linetype 22 lc rgb '#000000' lw 1 dt solid
set linetype 23 lc rgb '#AAAAAA' lw 1 dt solid
set linetype 24 lc rgb '#333333' lw 1.5 dt (8, 8)
set linetype 25 lc rgb '#000000' lw 1.6 dt solid pt 6
alarm = '#FBE3D9'
rising = "0 '#FFFFD9', 1 '#FEE391', 2 '#FEB24C', 3 '#FC6A32', 4 '#D7191C'"
two_sided = "0 '#2166AC', 3 '#92C5DE', 3.9 '#D1E5F0', 4 '#F7F7F7', 4.1 '#FDDBC7', 5 '#F4A582', 8 '#B2182B'"

set encoding utf8
set datafile separator comma
set datafile commentschars ''
set border 3 lc rgb '#444444'
set tics nomirror out scale 0.5
set xtics offset 0, 0.3
set grid back lt 23 lc rgb '#E8E8E8' lw 0.8
set style fill solid 1 noborder
unset key
set errorbars 0.8 dt solid
clip(v, low, high) = v < low ? low : v > high ? high : v
signed_log(v) = sgn(v) * log10(1 + abs(v))

# An SVG file takes the reader's own sans-serif font.
plain(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif' : 'DejaVu Sans', size)
bold(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif Bold' : 'DejaVu Sans:Bold', size)
svg = "svg size width, height dynamic background 'white'"
png = 'pngcairo size 1.5 * width, 1.5 * height fontscale 1.125 linewidth 1.5 pointscale 1.5'
pdf = 'pdfcairo size width / 144, height / 144 fontscale 0.375 linewidth 1 pointscale 0.4'
terminal(format) = 'set terminal ' . value(format) . ' font plain(15)'

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "Baird's counterexample: only the cell with all three ingredients diverges" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set arrow from screen 0.2250, 1 - 631.6 / height rto screen 0.0380, 0 nohead lt 1
    set label "weight norm" at screen 0.2690, 1 - 631.6 / height left noenhanced front
    set arrow from screen 0.3820, 1 - 631.6 / height rto screen 0.0380, 0 nohead lt 2
    set label "value error (RMSVE)" at screen 0.4260, 1 - 631.6 / height left noenhanced front
    set arrow from screen 0.6050, 1 - 631.6 / height rto screen 0.0380, 0 nohead lt 22
    set label "expected update" at screen 0.6490, 1 - 631.6 / height left noenhanced front

    set lmargin at screen 0.0888; set rmargin at screen 0.2806
    set tmargin at screen 1 - 105.0 / height; set bmargin at screen 1 - 296.8 / height
    set label "bootstrap, off-policy" at screen 0.1847, 1 - 52.0 / height center font plain(14) noenhanced front
    set label "approximation" at screen 0.1847, 1 - 71.0 / height center font plain(14) noenhanced front
    set label "blows up: drift" at screen 0.1847, 1 - 90.0 / height center font bold(14) noenhanced front
    set label "norm or error" at screen 0.0200, 1 - 200.9 / height center rotate by 90 noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font ''
    inside(v) = clip(v, -13, 17)
    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder
    plot data skip 1 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 71 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 71 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 141 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 211 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.3186; set rmargin at screen 0.5104
    set tmargin at screen 1 - 105.0 / height; set bmargin at screen 1 - 296.8 / height
    set label "bootstrap, on-policy" at screen 0.4145, 1 - 52.0 / height center font plain(14) noenhanced front
    set label "approximation" at screen 0.4145, 1 - 71.0 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.4145, 1 - 90.0 / height center font plain(14) noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 281 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 351 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 281 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 351 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 421 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 491 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.5484; set rmargin at screen 0.7402
    set tmargin at screen 1 - 105.0 / height; set bmargin at screen 1 - 296.8 / height
    set label "full return, off-policy" at screen 0.6443, 1 - 52.0 / height center font plain(14) noenhanced front
    set label "approximation" at screen 0.6443, 1 - 71.0 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.6443, 1 - 90.0 / height center font plain(14) noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 561 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 631 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 561 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 631 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 701 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 771 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.7782; set rmargin at screen 0.9700
    set tmargin at screen 1 - 105.0 / height; set bmargin at screen 1 - 296.8 / height
    set label "full return, on-policy" at screen 0.8741, 1 - 52.0 / height center font plain(14) noenhanced front
    set label "approximation" at screen 0.8741, 1 - 71.0 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.8741, 1 - 90.0 / height center font plain(14) noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 841 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 911 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 841 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 911 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 981 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 1051 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.0888; set rmargin at screen 0.2806
    set tmargin at screen 1 - 371.8 / height; set bmargin at screen 1 - 563.6 / height
    set label "bootstrap, off-policy" at screen 0.1847, 1 - 318.8 / height center font plain(14) noenhanced front
    set label "table" at screen 0.1847, 1 - 337.8 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.1847, 1 - 356.8 / height center font plain(14) noenhanced front
    set label "step" at screen 0.1847, 1 - 606.6 / height center noenhanced front
    set label "norm or error" at screen 0.0200, 1 - 467.7 / height center rotate by 90 noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font '' norotate center
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font ''
    inside(v) = clip(v, -13, 17)
    plot data skip 1121 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1191 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1121 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 1191 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 1261 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 1331 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.3186; set rmargin at screen 0.5104
    set tmargin at screen 1 - 371.8 / height; set bmargin at screen 1 - 563.6 / height
    set label "bootstrap, on-policy" at screen 0.4145, 1 - 318.8 / height center font plain(14) noenhanced front
    set label "table" at screen 0.4145, 1 - 337.8 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.4145, 1 - 356.8 / height center font plain(14) noenhanced front
    set label "step" at screen 0.4145, 1 - 606.6 / height center noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font '' norotate center
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 1401 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1471 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1401 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 1471 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 1541 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 1611 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.5484; set rmargin at screen 0.7402
    set tmargin at screen 1 - 371.8 / height; set bmargin at screen 1 - 563.6 / height
    set label "full return, off-policy" at screen 0.6443, 1 - 318.8 / height center font plain(14) noenhanced front
    set label "table" at screen 0.6443, 1 - 337.8 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.6443, 1 - 356.8 / height center font plain(14) noenhanced front
    set label "step" at screen 0.6443, 1 - 606.6 / height center noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font '' norotate center
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 1681 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 1751 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1681 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 1751 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 1821 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 1891 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.7782; set rmargin at screen 0.9700
    set tmargin at screen 1 - 371.8 / height; set bmargin at screen 1 - 563.6 / height
    set label "full return, on-policy" at screen 0.8741, 1 - 318.8 / height center font plain(14) noenhanced front
    set label "table" at screen 0.8741, 1 - 337.8 / height center font plain(14) noenhanced front
    set label "bounded" at screen 0.8741, 1 - 356.8 / height center font plain(14) noenhanced front
    set label "step" at screen 0.8741, 1 - 606.6 / height center noenhanced front
    set xrange [0:6]
    set xtics ("10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor black font '' norotate center
    set yrange [-3:7]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4, "10^{6}" 6) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -13, 17)
    plot data skip 1961 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($8))):(inside(($9))) with filledcurves lt 1 fill transparent solid 0.22 noborder, \
        data skip 2031 every ::0::69 using ($3 > 0 ? log10($3) : NaN):(inside(($14))):(inside(($15))) with filledcurves lt 2 fill transparent solid 0.22 noborder, \
        data skip 1961 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 1 lw 3.5, \
        data skip 2031 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 2 lw 3.5, \
        data skip 2101 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($7) with lines lt 22, \
        data skip 2171 every ::0::69 using ($3 > 0 ? log10($3) : NaN):($13) with lines lt 22
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
