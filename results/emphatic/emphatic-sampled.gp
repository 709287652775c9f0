# Redraw with: gnuplot emphatic-sampled.gp

name = 'emphatic-sampled'
data = name . '.csv'
width = 900.0
height = 460.0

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
    set label "With a constant step, sampled emphatic TD blows up" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front
    set label "where its expected update converges" at screen 0.5000, 1 - 46.0 / height center font bold(18) noenhanced front

    # The key
    set arrow from screen 0.3551, 1 - 440.0 / height rto screen 0.0422, 0 nohead lt 4
    set label "etd" at screen 0.4040, 1 - 440.0 / height left noenhanced front
    set arrow from screen 0.4560, 1 - 440.0 / height rto screen 0.0422, 0 nohead lt 22
    set label "expected update" at screen 0.5049, 1 - 440.0 / height left noenhanced front

    set lmargin at screen 0.0987; set rmargin at screen 0.4767
    set tmargin at screen 1 - 72.0 / height; set bmargin at screen 1 - 372.0 / height
    set label "step" at screen 0.2877, 1 - 415.0 / height center noenhanced front
    set label "weight norm" at screen 0.0222, 1 - 222.0 / height center rotate by 90 noenhanced front
    set xrange [0:1000]
    set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1000" 1000) enhanced textcolor black font '' norotate center
    set yrange [0.7282407423:5.298196467]
    set ytics ("10^{1}" 1, "10^{2}" 2, "10^{3}" 3, "10^{4}" 4, "10^{5}" 5) enhanced textcolor black font ''
    inside(v) = clip(v, -3.841714983, 9.868152192)
    plot data skip 1 every ::0::250 using ($3):(inside(($8))):(inside(($9))) with filledcurves lt 4 fill transparent solid 0.22 noborder, \
        data skip 1 every ::0::250 using ($3):($7) with lines lt 4 lw 3.5, \
        data skip 252 every ::0::250 using ($3):($7) with lines lt 22
    unset label; unset arrow; unset object

    set lmargin at screen 0.5887; set rmargin at screen 0.9667
    set tmargin at screen 1 - 72.0 / height; set bmargin at screen 1 - 372.0 / height
    set label "step" at screen 0.7777, 1 - 415.0 / height center noenhanced front
    set label "value error (RMSVE)" at screen 0.5122, 1 - 222.0 / height center rotate by 90 noenhanced front
    set xrange [0:1000]
    set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1000" 1000) enhanced textcolor black font '' norotate center
    set yrange [-3.410355024:5.617455499]
    set ytics ("10^{-2}" -2, "10^{0}" 0, "10^{2}" 2, "10^{4}" 4) enhanced textcolor black font ''
    inside(v) = clip(v, -12.43816555, 14.64526602)
    plot data skip 503 every ::0::250 using ($3):(inside(($14))):(inside(($15))) with filledcurves lt 4 fill transparent solid 0.22 noborder, \
        data skip 503 every ::0::250 using ($3):($13) with lines lt 4 lw 3.5, \
        data skip 754 every ::0::250 using ($3):($13) with lines lt 22
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
