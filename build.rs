//! Rebuilds the binary when a folder that it embeds changes, and keeps the build off any database.

fn main() {
    for path in [".sqlx", "locales", "migrations", "sqlx.toml", "static"] {
        println!("cargo::rerun-if-changed={path}");
    }
    // sqlx would otherwise follow a `DATABASE_URL` that was set for some other project. Only
    // `.ci/prepare-queries` sets this variable.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    let is_offline = std::env::var_os("SQLX_OFFLINE_DIR").is_none();
    println!("cargo::rustc-env=SQLX_OFFLINE={is_offline}");
}
