//! Compresses `dist/` and lists it for `lib.rs`.

use std::path::PathBuf;
use std::{env, fs, io};

use libdeflater::{CompressionLvl, Compressor, Crc};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dist");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut paths = fs::read_dir(fs::canonicalize("dist")?)?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();

    // Its files are 3% smaller than zlib's best, and the first load has a limit.
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut build = Crc::new();
    let mut list = String::new();
    for path in paths {
        let name = path.file_name().expect("a directory entry has a name");
        let bytes = fs::read(&path)?;
        build.update(&bytes);
        let gzipped = out.join(name);
        let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
        let length = compressor.gzip_compress(&bytes, &mut packed).map_err(io::Error::other)?;
        fs::write(&gzipped, &packed[..length])?;
        list += &format!(
            "File {{ name: {name:?}, bytes: include_bytes!({path:?}), \
             gzipped: include_bytes!({gzipped:?}) }},"
        );
    }
    println!("cargo::rustc-env=CLIENT_BUILD={:08x}", build.sum());
    fs::write(out.join("files.rs"), format!("&[{list}]"))
}
