//! Real nginx and PgBouncer, each on a port of its own on loopback.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::{Storage, eventually};

pub struct Proxy {
    pub address: String,
    process: Child,
    _folder: TempDir,
}

impl Proxy {
    /// `files` gives the names and contents of its files, for a folder and a port. The first is
    /// its configuration.
    fn start(
        program: &str,
        flags: &[&str],
        files: impl Fn(&str, u16) -> Vec<(&'static str, String)>,
    ) -> Proxy {
        let folder = TempDir::new().unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let files = files(folder.path().to_str().unwrap(), address.port());
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let mut command = Command::new(program);
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command.args(flags).arg(folder.path().join(files[0].0)).stderr(Stdio::null());
        let process = command.spawn().expect("scripts/test installs nginx and PgBouncer");
        eventually("the proxy listens", || TcpStream::connect(address).is_ok());
        Proxy { address: address.to_string(), process, _folder: folder }
    }

    /// The configuration that the manual gives, with one change. The user `ada` has the password
    /// `p@ss`, for a change that asks for it.
    pub fn nginx(server: &str, [old, new]: [&str; 2]) -> Proxy {
        Proxy::start("nginx", &["-e", "stderr", "-c"], |folder, port| {
            let site = include_str!("../../../deploy/nginx.conf")
                .replace("listen 80", &format!("listen 127.0.0.1:{port}"))
                .replace("127.0.0.1:8106", server)
                .replacen(old, new, 1);
            let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
                .map(|kind| format!("{kind}_temp_path {folder};"))
                .concat();
            let whole = format!(
                "daemon off; master_process off; pid {folder}/pid; events {{}}
                http {{ access_log off; {scratch} auth_basic_user_file {folder}/users;\n{site} }}"
            );
            vec![("nginx.conf", whole), ("users", "ada:{PLAIN}p@ss\n".into())]
        })
    }

    /// In session mode, and otherwise as it comes. Returns the same database as seen through it.
    pub fn pgbouncer(storage: &Storage) -> (Proxy, Storage) {
        let url = storage.url.clone().unwrap();
        let (login, place) = url.trim_start_matches("postgres://").split_once('@').unwrap();
        let ((user, password), server) =
            (login.split_once(':').unwrap(), place.split('/').next().unwrap());
        let flags: &[&str] =
            if rustix::process::geteuid().is_root() { &["-u", "nobody"] } else { &[] };
        let proxy = Proxy::start("pgbouncer", flags, |folder, port| {
            let ini = format!(
                "[databases]\n* = host={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
                unix_socket_dir =\npool_mode = session\nauth_type = plain\nauth_file = {folder}/users\n",
                server.replace(':', " port=")
            );
            vec![("pgbouncer.ini", ini), ("users", format!("\"{user}\" \"{password}\"\n"))]
        });
        let mut through = storage.clone();
        through.url = Some(url.replace(server, &proxy.address));
        (proxy, through)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
