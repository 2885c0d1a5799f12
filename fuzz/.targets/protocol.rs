#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| prithee_fuzz::protocol::run(input));
libfuzzer_sys::fuzz_mutator!(|input: &mut [u8], size: usize, most: usize, seed: u32| {
    prithee_fuzz::mutate_text(&mut input[..], size, most, seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(input, size, most))
});
