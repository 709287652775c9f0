# Redraw with: gnuplot benchmark-constant.gp

name = 'benchmark-constant'
data = name . '.csv'
width = 1000.0
height = 635.0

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
array place_2_3[6] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85]
array place_8_3[6] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15]
array place_14_3[6] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85]
array place_20_3[6] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15]
array place_26_3[6] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85]
array place_32_3[6] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15]
array place_38_3[4] = [-0.15, 0.85, 2.85, 4.85]
array place_42_3[4] = [0.15, 1.15, 3.15, 5.15]
array place_46_3[6] = [-0.15, 0.85, 1.85, 2.85, 3.85, 4.85]
array place_52_3[6] = [0.15, 1.15, 2.15, 3.15, 4.15, 5.15]

do for [format in 'svg png pdf'] {
    eval terminal(format)
    set output name . '.' . format
    set multiplot
    set label "With constant step sizes, our results match a rerun with the authors' seeds" at screen 0.5000, 1 - 22.0 / height center font bold(18) noenhanced front

    # The key
    set label '' at screen 0.4093, 1 - 614.4 / height point lt 1 ps 0.8 front
    set label "ours" at screen 0.4343, 1 - 614.4 / height left noenhanced front
    set label '' at screen 0.5083, 1 - 614.4 / height point lt 2 ps 0.8 front
    set label "reference" at screen 0.5333, 1 - 614.4 / height left noenhanced front

    set lmargin at screen 0.0975; set rmargin at screen 0.3153
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 284.8 / height
    set label "tabular walk" at screen 0.2064, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.0200, 1 - 175.9 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-1.236172936:-1.033165083]
    set ytics ("0.06" -1.22184875, "0.07" -1.15490196, "0.08" -1.096910013, "0.09" -1.045757491) enhanced textcolor black font ''
    inside(v) = clip(v, -1.439180789, -0.8301572302)
    plot data skip 1 every ::0::5 using (place_2_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 7 every ::0::5 using (place_8_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4248; set rmargin at screen 0.6427
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 284.8 / height
    set label "inverted walk" at screen 0.5337, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.3473, 1 - 175.9 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-1.195288106:-1.073834374]
    set ytics ("0.065" -1.187086643, "0.07" -1.15490196, "0.075" -1.124938737, "0.08" -1.096910013) enhanced textcolor black font ''
    inside(v) = clip(v, -1.316741838, -0.9523806427)
    plot data skip 13 every ::0::5 using (place_14_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 19 every ::0::5 using (place_20_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.7522; set rmargin at screen 0.9700
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 284.8 / height
    set label "dependent walk" at screen 0.8611, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.6747, 1 - 175.9 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-1.491564563:-1.327919618]
    set ytics ("0.035" -1.455931956, "0.04" -1.397940009, "0.045" -1.346787486) enhanced textcolor black font ''
    inside(v) = clip(v, -1.655209508, -1.164274673)
    plot data skip 25 every ::0::5 using (place_26_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 31 every ::0::5 using (place_32_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0975; set rmargin at screen 0.3153
    set tmargin at screen 1 - 321.8 / height; set bmargin at screen 1 - 539.7 / height
    set label "Boyan's chain" at screen 0.2064, 1 - 306.8 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.0200, 1 - 430.8 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-0.6802135752:-0.4956503684]
    set ytics ("0.22" -0.6575773192, "0.24" -0.6197887583, "0.26" -0.585026652, "0.28" -0.5528419687, "0.3" -0.5228787453) enhanced textcolor black font ''
    inside(v) = clip(v, -0.864776782, -0.3110871617)
    plot data skip 37 every ::0::3 using (place_38_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 41 every ::0::3 using (place_42_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4248; set rmargin at screen 0.6427
    set tmargin at screen 1 - 321.8 / height; set bmargin at screen 1 - 539.7 / height
    set label "Baird's star" at screen 0.5337, 1 - 306.8 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.3473, 1 - 430.8 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-0.9423199935:4.305698183]
    set ytics ("10^{0}" 0, "10^{1}" 1, "10^{2}" 2, "10^{3}" 3, "10^{4}" 4) enhanced textcolor black font ''
    inside(v) = clip(v, -6.19033817, 9.553716359)
    plot data skip 45 every ::0::5 using (place_46_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 51 every ::0::5 using (place_52_3[int($0) + 1]):($4 > 0 ? log10($4) : NaN):(inside(($5 > 0 ? log10($5) : NaN))):(inside(($6 > 0 ? log10($6) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
