# Redraw with: gnuplot stars.gp

name = 'stars'
data = name . '.csv'
width = 900.0
height = 724.0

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
    set label "One transition is enough to diverge; our stars need six states" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set arrow from screen 0.0525, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 1
    set label "γ = 0.9" at screen 0.1014, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.1901, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 2
    set label "γ = 0.4" at screen 0.2390, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.3277, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 21
    set label '' at screen 0.3488, 1 - 682.0 / height point lt 21 ps 0.8 front
    set label "exact margin" at screen 0.3766, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.5112, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 3
    set label "w1" at screen 0.5601, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.6029, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 4
    set label "w2" at screen 0.6518, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.6946, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 5
    set label "w3" at screen 0.7435, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.7863, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 6
    set label "w4" at screen 0.8352, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.8780, 1 - 682.0 / height rto screen 0.0422, 0 nohead lt 7
    set label "w5" at screen 0.9269, 1 - 682.0 / height left noenhanced front
    set arrow from screen 0.4194, 1 - 704.0 / height rto screen 0.0422, 0 nohead lt 8
    set label "w6" at screen 0.4683, 1 - 704.0 / height left noenhanced front
    set arrow from screen 0.5111, 1 - 704.0 / height rto screen 0.0422, 0 nohead lt 9
    set label "w7" at screen 0.5600, 1 - 704.0 / height left noenhanced front

    set lmargin at screen 0.0987; set rmargin at screen 0.4767
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 297.0 / height
    set label "the w → 2w fragment" at screen 0.2877, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "step" at screen 0.2877, 1 - 340.0 / height center noenhanced front
    set label "weight norm" at screen 0.0222, 1 - 182.0 / height center rotate by 90 noenhanced front
    set xrange [0:100]
    set xtics ("0" 0, "20" 20, "40" 40, "60" 60, "80" 80, "100" 100) enhanced textcolor black font '' norotate center
    set yrange [-0.08838082972:4.553363948]
    set ytics ("10^{0}" 0, "10^{1}" 1, "10^{2}" 2, "10^{3}" 3, "10^{4}" 4) enhanced textcolor black font ''
    inside(v) = clip(v, -4.730125607, 9.195108725)
    plot data skip 1 every ::0::100 using ($3):($5) with lines lt 1, \
        data skip 102 every ::0::100 using ($3):($5) with lines lt 2
    unset label; unset arrow; unset object

    set lmargin at screen 0.5887; set rmargin at screen 0.9667
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 297.0 / height
    set label "star of any size" at screen 0.7777, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "states" at screen 0.7777, 1 - 340.0 / height center noenhanced front
    set label "margin (below 0: diverges)" at screen 0.5122, 1 - 182.0 / height center rotate by 90 noenhanced front
    set xrange [1.3:16.7]
    set xtics ("2" 2, "4" 4, "6" 6, "8" 8, "10" 10, "12" 12, "14" 14, "16" 16) enhanced textcolor black font '' norotate center
    set yrange [-0.7001887439:0.1055417235]
    set ytics ("-0.6" -0.6, "-0.4" -0.4, "-0.2" -0.2, "0" 0) enhanced textcolor black font ''
    inside(v) = clip(v, -1.505919211, 0.911272191)
    set arrow from graph 0, first 0 to graph 1, first 0 nohead lt 23
    plot data skip 203 every ::0::14 using ($6):($7) with linespoints ps 0.6 lt 21
    unset label; unset arrow; unset object

    set lmargin at screen 0.0987; set rmargin at screen 0.4767
    set tmargin at screen 1 - 384.0 / height; set bmargin at screen 1 - 614.0 / height
    set label "the star of 1995, expected update" at screen 0.2877, 1 - 369.0 / height center font plain(15) noenhanced front
    set label "step" at screen 0.2877, 1 - 657.0 / height center noenhanced front
    set label "weight" at screen 0.0222, 1 - 499.0 / height center rotate by 90 noenhanced front
    set xrange [0:10000]
    set xtics ("0" 0, "2000" 2000, "4000" 4000, "6000" 6000, "8000" 8000, "10000" 10000) enhanced textcolor black font '' norotate center
    set yrange [-5.71078355:4.170242193]
    set ytics ("0" 0, "10^{2}" 2.004321374, "-10^{2}" -2.004321374, "10^{4}" 4.000043427, "-10^{4}" -4.000043427) enhanced textcolor black font ''
    inside(v) = clip(v, -15.59180929, 14.05126793)
    plot data skip 218 every ::0::100 using ($3):(signed_log($8)) with lines lt 3, \
        data skip 319 every ::0::100 using ($3):(signed_log($8)) with lines lt 4, \
        data skip 420 every ::0::100 using ($3):(signed_log($8)) with lines lt 5, \
        data skip 521 every ::0::100 using ($3):(signed_log($8)) with lines lt 6, \
        data skip 622 every ::0::100 using ($3):(signed_log($8)) with lines lt 7, \
        data skip 723 every ::0::100 using ($3):(signed_log($8)) with lines lt 8, \
        data skip 824 every ::0::100 using ($3):(signed_log($8)) with lines lt 9
    unset label; unset arrow; unset object

    set lmargin at screen 0.5887; set rmargin at screen 0.9667
    set tmargin at screen 1 - 384.0 / height; set bmargin at screen 1 - 614.0 / height
    set label "the episodic star, states in turn" at screen 0.7777, 1 - 369.0 / height center font plain(15) noenhanced front
    set label "step" at screen 0.7777, 1 - 657.0 / height center noenhanced front
    set label "weight" at screen 0.5122, 1 - 499.0 / height center rotate by 90 noenhanced front
    set xrange [0:200000]
    set xtics ("0" 0, "5e4" 50000, "1e5" 100000, "1.5e5" 150000, "2e5" 200000) enhanced textcolor black font '' norotate center
    set yrange [-5.696104321:6.623673331]
    set ytics ("0" 0, "10^{5}" 5.000004343, "-10^{5}" -5.000004343) enhanced textcolor black font ''
    inside(v) = clip(v, -18.01588197, 18.94345098)
    plot data skip 925 every ::0::400 using ($3):(signed_log($8)) with lines lt 3, \
        data skip 1326 every ::0::400 using ($3):(signed_log($8)) with lines lt 4, \
        data skip 1727 every ::0::400 using ($3):(signed_log($8)) with lines lt 5, \
        data skip 2128 every ::0::400 using ($3):(signed_log($8)) with lines lt 6, \
        data skip 2529 every ::0::400 using ($3):(signed_log($8)) with lines lt 7, \
        data skip 2930 every ::0::400 using ($3):(signed_log($8)) with lines lt 8, \
        data skip 3331 every ::0::400 using ($3):(signed_log($8)) with lines lt 9
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
