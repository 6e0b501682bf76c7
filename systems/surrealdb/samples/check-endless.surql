FOR $a IN 0..1000000 {
    FOR $b IN 0..1000000 {
        LET $sum = $a + $b;
    };
};
