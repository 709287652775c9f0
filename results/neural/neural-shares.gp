# Redraw with: gnuplot neural-shares.gp

name = 'neural-shares'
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
array place_2_3[3] = [-0.1, 0.9, 1.9]
array place_5_3[3] = [0.1, 1.1, 2.1]
array place_8_7[3] = [-0.1, 0.9, 1.9]
array place_11_7[3] = [0.1, 1.1, 2.1]
array place_14_8[3] = [-0.1, 0.9, 1.9]
array place_17_8[3] = [0.1, 1.1, 2.1]
array place_20_3[3] = [-0.1, 0.9, 1.9]
array place_23_3[3] = [0.1, 1.1, 2.1]
array place_26_7[3] = [-0.1, 0.9, 1.9]
array place_29_7[3] = [0.1, 1.1, 2.1]
array place_32_8[3] = [-0.1, 0.9, 1.9]
array place_35_8[3] = [0.1, 1.1, 2.1]

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "Some ReLU runs pass the cap, unless they have a target network; no tanh run does" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set label '' at screen 0.3473, 1 - 632.0 / height point lt 1 ps 0.8 front
    set label "pass the cap" at screen 0.3723, 1 - 632.0 / height left noenhanced front
    set label '' at screen 0.5125, 1 - 632.0 / height point lt 2 ps 0.8 front
    set label "soar and recover" at screen 0.5375, 1 - 632.0 / height left noenhanced front

    set lmargin at screen 0.0801; set rmargin at screen 0.3514
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 297.0 / height
    set label "relu" at screen 0.2157, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "share of runs" at screen 0.0200, 1 - 182.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("4" 0, "16" 1, "64" 2) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor black font ''
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 1 every ::0::2 using (place_2_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 4 every ::0::2 using (place_5_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.3894; set rmargin at screen 0.6607
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 297.0 / height
    set label "relu" at screen 0.5250, 1 - 52.0 / height center font plain(15) noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("10" 0, "100" 1, "1000" 2) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 7 every ::0::2 using (place_8_7[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 10 every ::0::2 using (place_11_7[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6987; set rmargin at screen 0.9700
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 297.0 / height
    set label "relu" at screen 0.8344, 1 - 52.0 / height center font plain(15) noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("10" 0, "100" 1, "1000" 2) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 13 every ::0::2 using (place_14_8[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 16 every ::0::2 using (place_17_8[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0801; set rmargin at screen 0.3514
    set tmargin at screen 1 - 334.0 / height; set bmargin at screen 1 - 564.0 / height
    set label "tanh" at screen 0.2157, 1 - 319.0 / height center font plain(15) noenhanced front
    set label "width" at screen 0.2157, 1 - 607.0 / height center noenhanced front
    set label "share of runs" at screen 0.0200, 1 - 449.0 / height center rotate by 90 noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("4" 0, "16" 1, "64" 2) noenhanced textcolor black font '' norotate center
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor black font ''
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 19 every ::0::2 using (place_20_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 22 every ::0::2 using (place_23_3[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.3894; set rmargin at screen 0.6607
    set tmargin at screen 1 - 334.0 / height; set bmargin at screen 1 - 564.0 / height
    set label "tanh" at screen 0.5250, 1 - 319.0 / height center font plain(15) noenhanced front
    set label "target period" at screen 0.5250, 1 - 607.0 / height center noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("10" 0, "100" 1, "1000" 2) noenhanced textcolor black font '' norotate center
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 25 every ::0::2 using (place_26_7[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 28 every ::0::2 using (place_29_7[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.6987; set rmargin at screen 0.9700
    set tmargin at screen 1 - 334.0 / height; set bmargin at screen 1 - 564.0 / height
    set label "tanh" at screen 0.8344, 1 - 319.0 / height center font plain(15) noenhanced front
    set label "replay buffer" at screen 0.8344, 1 - 607.0 / height center noenhanced front
    set xrange [-0.5:2.5]
    set xtics ("10" 0, "100" 1, "1000" 2) noenhanced textcolor black font '' norotate center
    set yrange [-0.05:1.05]
    set ytics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1) enhanced textcolor rgb '#FFFFFFFF' font ',1'
    inside(v) = clip(v, -1.15, 2.15)
    plot data skip 31 every ::0::2 using (place_32_8[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 34 every ::0::2 using (place_35_8[int($0) + 1]):($4):(inside(($5))):(inside(($6))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
