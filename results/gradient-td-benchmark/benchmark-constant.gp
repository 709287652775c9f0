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
set border 3 lc rgb '#444444'
set tics nomirror out scale 0.5
set xtics offset 0, 0.3
set grid back lt 23 lc rgb '#E8E8E8' lw 0.8
set style fill solid 1 noborder
unset key
set errorbars 0.8 dt solid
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
    inside(v) = v < -1.439180789 ? -1.439180789 : v > -0.8301572302 ? -0.8301572302 : v
    plot data skip 1 every ::0::5 using ($1):($2 > 0 ? log10($2) : NaN):(inside(($3 > 0 ? log10($3) : NaN))):(inside(($4 > 0 ? log10($4) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 1 every ::0::5 using ($5):($6 > 0 ? log10($6) : NaN):(inside(($7 > 0 ? log10($7) : NaN))):(inside(($8 > 0 ? log10($8) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4248; set rmargin at screen 0.6427
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 284.8 / height
    set label "inverted walk" at screen 0.5337, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.3473, 1 - 175.9 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor rgb '#FFFFFFFF' font ',1'
    set yrange [-1.195288106:-1.073834374]
    set ytics ("0.065" -1.187086643, "0.07" -1.15490196, "0.075" -1.124938737, "0.08" -1.096910013) enhanced textcolor black font ''
    inside(v) = v < -1.316741838 ? -1.316741838 : v > -0.9523806427 ? -0.9523806427 : v
    plot data skip 1 every ::0::5 using ($9):($10 > 0 ? log10($10) : NaN):(inside(($11 > 0 ? log10($11) : NaN))):(inside(($12 > 0 ? log10($12) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 1 every ::0::5 using ($13):($14 > 0 ? log10($14) : NaN):(inside(($15 > 0 ? log10($15) : NaN))):(inside(($16 > 0 ? log10($16) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.7522; set rmargin at screen 0.9700
    set tmargin at screen 1 - 67.0 / height; set bmargin at screen 1 - 284.8 / height
    set label "dependent walk" at screen 0.8611, 1 - 52.0 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.6747, 1 - 175.9 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-1.491564563:-1.327919618]
    set ytics ("0.035" -1.455931956, "0.04" -1.397940009, "0.045" -1.346787486) enhanced textcolor black font ''
    inside(v) = v < -1.655209508 ? -1.655209508 : v > -1.164274673 ? -1.164274673 : v
    plot data skip 1 every ::0::5 using ($17):($18 > 0 ? log10($18) : NaN):(inside(($19 > 0 ? log10($19) : NaN))):(inside(($20 > 0 ? log10($20) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 1 every ::0::5 using ($21):($22 > 0 ? log10($22) : NaN):(inside(($23 > 0 ? log10($23) : NaN))):(inside(($24 > 0 ? log10($24) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.0975; set rmargin at screen 0.3153
    set tmargin at screen 1 - 321.8 / height; set bmargin at screen 1 - 539.7 / height
    set label "Boyan's chain" at screen 0.2064, 1 - 306.8 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.0200, 1 - 430.8 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-0.6802135752:-0.4956503684]
    set ytics ("0.22" -0.6575773192, "0.24" -0.6197887583, "0.26" -0.585026652, "0.28" -0.5528419687, "0.3" -0.5228787453) enhanced textcolor black font ''
    inside(v) = v < -0.864776782 ? -0.864776782 : v > -0.3110871617 ? -0.3110871617 : v
    plot data skip 1 every ::0::3 using ($25):($26 > 0 ? log10($26) : NaN):(inside(($27 > 0 ? log10($27) : NaN))):(inside(($28 > 0 ? log10($28) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 1 every ::0::3 using ($29):($30 > 0 ? log10($30) : NaN):(inside(($31 > 0 ? log10($31) : NaN))):(inside(($32 > 0 ? log10($32) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object

    set lmargin at screen 0.4248; set rmargin at screen 0.6427
    set tmargin at screen 1 - 321.8 / height; set bmargin at screen 1 - 539.7 / height
    set label "Baird's star" at screen 0.5337, 1 - 306.8 / height center font plain(15) noenhanced front
    set label "mean RMSPBE" at screen 0.3473, 1 - 430.8 / height center rotate by 90 noenhanced front
    set xrange [-0.5:5.5]
    set xtics ("GTD2" 0, "TDC" 1, "HTD" 2, "TD" 3, "V-trace" 4, "TDRC" 5) noenhanced textcolor black font '' rotate by 40 right
    set yrange [-0.9423199935:4.305698183]
    set ytics ("10^{0}" 0, "10^{1}" 1, "10^{2}" 2, "10^{3}" 3, "10^{4}" 4) enhanced textcolor black font ''
    inside(v) = v < -6.19033817 ? -6.19033817 : v > 9.553716359 ? 9.553716359 : v
    plot data skip 1 every ::0::5 using ($33):($34 > 0 ? log10($34) : NaN):(inside(($35 > 0 ? log10($35) : NaN))):(inside(($36 > 0 ? log10($36) : NaN))) with yerrorbars lt 1 lw 1.2 dt solid ps 0.8, \
        data skip 1 every ::0::5 using ($37):($38 > 0 ? log10($38) : NaN):(inside(($39 > 0 ? log10($39) : NaN))):(inside(($40 > 0 ? log10($40) : NaN))) with yerrorbars lt 2 lw 1.2 dt solid ps 0.8
    unset label; unset arrow; unset object
    unset multiplot
    unset output
}
