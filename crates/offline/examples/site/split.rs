//! Splits the core in two, so that a first card need not wait for the expert, the coach or the pages
//! that look back on games.
//!
//! The first module imports what it lacks from `later`, and `scripts/later.js` loads the second when
//! one of those is called. The second imports the memory, and whatever it calls, from `core`. So a
//! function may be in either half: the choice changes only what is downloaded when.

use std::collections::BTreeSet;

use walrus::{
    ConstExpr, ElementItems, ExportItem, FunctionId, FunctionKind, GlobalKind, ImportedFunction,
    Module, ValType,
    ir::{Visitor, dfs_in_order},
    passes::gc,
};

/// A function with one of these in its name is put off, with all that only such functions call.
const PUT_OFF: &[&str] = &[
    "bornes_bots::coach::",
    "bornes_bots::expert::",
    "bornes_client::coaching::",
    "bornes_pages::daily::",
    "bornes_pages::games::",
    "bornes_pages::learn::",
    "bornes_pages::puzzles::",
    "bornes_pages::review::",
    "bornes_pages::rules::",
    "bornes_pages::same_cards::",
    "bornes_pages::score_pad::",
    "bornes_pages::table::deal::",
    "bornes_practice::daily::",
    "bornes_practice::day::",
    "bornes_practice::habit",
    "bornes_practice::journal::",
    "bornes_practice::marks::",
    "bornes_practice::note::",
    "bornes_practice::progress::",
    "bornes_practice::puzzles::",
    "bornes_practice::rating::",
    "bornes_rules::record_json::",
    "bornes_table::wire::command::_::<impl serde_core::de::",
    "chrono::",
    "fast_qr::",
    "safetensors::",
];

/// The first module and the second, from a module that has its functions' names.
pub fn split(whole: &[u8]) -> anyhow::Result<[Vec<u8>; 2]> {
    // Functions have the same place in both copies, and are known to the other half by it.
    let (mut first, mut second) = (Module::from_buffer(whole)?, Module::from_buffer(whole)?);
    let needed = needed_first(&first);
    import_functions(&mut first, "later", |place| !needed.contains(&place));
    import_functions(&mut second, "core", |place| needed.contains(&place));
    share_state(&mut first, &mut second);

    // The second reaches JavaScript through the first, even where the first has no use for it.
    let imports = first.funcs.iter().filter(|it| matches!(it.kind, FunctionKind::Import(_)));
    let scripts: Vec<_> =
        imports.map(|it| it.id()).filter(|id| needed.contains(&id.index())).collect();
    let kept: Vec<_> = scripts.into_iter().map(|id| first.exports.add("", id)).collect();
    gc::run(&mut first);
    kept.into_iter().for_each(|export| first.exports.delete(export));
    export_wanted(&mut second, &first, "later")?;
    gc::run(&mut second);
    export_wanted(&mut first, &second, "core")?;
    Ok([first.emit_wasm(), second.emit_wasm()])
}

fn is_put_off(module: &Module, id: FunctionId) -> bool {
    let function = module.funcs.get(id);
    let name = function.name.as_deref().unwrap_or_default();
    let (params, results) = module.types.params_results(function.ty());
    // Calls to the second module go through JavaScript, which cannot carry a vector.
    let has_vector = params.iter().chain(results).any(|&it| it == ValType::V128);
    !has_vector && !name.starts_with("core::ptr") && PUT_OFF.iter().any(|it| name.contains(it))
}

struct Callees<'a>(&'a mut Vec<FunctionId>);

impl Visitor<'_> for Callees<'_> {
    fn visit_function_id(&mut self, id: &FunctionId) {
        self.0.push(*id);
    }
}

/// The places of the imports, and of what the exports and tables lead to without being put off.
fn needed_first(module: &Module) -> BTreeSet<usize> {
    let mut to_visit = Vec::from_iter(module.start);
    for export in module.exports.iter() {
        if let ExportItem::Function(id) = export.item {
            to_visit.push(id);
        }
    }
    for element in module.elements.iter() {
        match &element.items {
            ElementItems::Functions(ids) => to_visit.extend(ids),
            ElementItems::Expressions(_, items) => {
                to_visit.extend(items.iter().filter_map(|item| match item {
                    ConstExpr::RefFunc(id) => Some(*id),
                    _ => None,
                }));
            }
        }
    }
    let imports = module.funcs.iter().filter(|it| matches!(it.kind, FunctionKind::Import(_)));
    let mut needed: BTreeSet<_> = imports.map(|it| it.id().index()).collect();
    while let Some(id) = to_visit.pop() {
        if !is_put_off(module, id)
            && needed.insert(id.index())
            && let FunctionKind::Local(body) = &module.funcs.get(id).kind
        {
            dfs_in_order(&mut Callees(&mut to_visit), body, body.entry_block());
        }
    }
    needed
}

fn import_functions(module: &mut Module, from: &str, is_elsewhere: impl Fn(usize) -> bool) {
    for function in module.funcs.iter_mut().filter(|it| is_elsewhere(it.id().index())) {
        let (id, ty) = (function.id(), function.ty());
        if let FunctionKind::Import(own) = &function.kind {
            module.imports.delete(own.import);
        }
        let import = module.imports.add(from, &id.index().to_string(), id);
        function.kind = FunctionKind::Import(ImportedFunction { import, ty });
    }
}

/// Exports the functions that `other` imports from the module called `name`.
fn export_wanted(module: &mut Module, other: &Module, name: &str) -> anyhow::Result<()> {
    let imports = other.imports.iter().filter(|import| import.module == name);
    let mut places: BTreeSet<usize> =
        imports.filter_map(|import| import.name.parse().ok()).collect();
    for id in module.funcs.iter().map(|it| it.id()).filter(|id| places.remove(&id.index())) {
        module.exports.add(&id.index().to_string(), id);
    }
    anyhow::ensure!(places.is_empty(), "the {name} module lacks the functions {places:?}");
    Ok(())
}

/// The memory, tables and globals are the first module's, which alone fills them and starts.
fn share_state(first: &mut Module, second: &mut Module) {
    second.start = None;
    for id in Vec::from_iter(second.exports.iter().map(|it| it.id())) {
        second.exports.delete(id);
    }
    for id in Vec::from_iter(second.data.iter().map(|it| it.id())) {
        second.data.delete(id);
    }
    for id in Vec::from_iter(second.elements.iter().map(|it| it.id())) {
        second.elements.delete(id);
    }
    for (own, shared) in first.memories.iter().zip(second.memories.iter_mut()) {
        let name = format!("memory{}", own.id().index());
        first.exports.add(&name, own.id());
        shared.import = Some(second.imports.add("core", &name, shared.id()));
        shared.data_segments.clear();
    }
    for (own, shared) in first.tables.iter().zip(second.tables.iter_mut()) {
        let name = format!("table{}", own.id().index());
        first.exports.add(&name, own.id());
        shared.import = Some(second.imports.add("core", &name, shared.id()));
        shared.elem_segments.clear();
    }
    let globals = Vec::from_iter(second.globals.iter().map(|it| it.id()));
    for (own, shared) in first.globals.iter().zip(globals) {
        let name = format!("global{}", own.id().index());
        first.exports.add(&name, own.id());
        let import = second.imports.add("core", &name, shared);
        second.globals.get_mut(shared).kind = GlobalKind::Import(import);
    }
}
