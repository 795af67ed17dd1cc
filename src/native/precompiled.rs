//! GCC's precompiled headers. Each takes tens of megabytes, so a profile keeps only its latest.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::program::Executable;
use crate::check::Result;
use crate::check::host::{Purpose, Recipe};
use crate::check::languages::{Profile, Variant};

/// Each with its text. There is no file if the compiler refused that.
#[derive(Default)]
pub struct Precompiled(Mutex<HashMap<Profile, (String, Option<Executable>)>>);

impl Precompiled {
    /// For the headers and the profile of this recipe.
    pub fn add(
        &self,
        recipe: &Recipe,
        build: impl Fn(&Recipe) -> Result<Option<Executable>>,
    ) -> Result<()> {
        let (text, profile) = (text_for(recipe), recipe.profile);
        let is_known = self.0.lock().unwrap().get(&profile).is_some_and(|known| known.0 == text);
        if !is_known && !recipe.headers.is_empty() {
            let header = Variant::of(&text).with_profile(profile).with_flags("-c");
            let made = build(&Recipe::new(recipe.language, "h", &header, Purpose::Run))?;
            self.0.lock().unwrap().insert(profile, (text, made));
        }
        Ok(())
    }

    /// The flags with which a build in this folder reads the one for its recipe, if there is one.
    pub fn link_into(&self, folder: &Path, recipe: &Recipe) -> Option<&'static str> {
        let all = self.0.lock().unwrap();
        let (text, made) = all.get(&recipe.profile).filter(|known| known.0 == text_for(recipe))?;
        fs::hard_link(&made.as_ref()?.path, folder.join("opening.h.gch")).ok()?;
        // GCC reads this if the other does not suit the build.
        fs::write(folder.join("opening.h"), text).ok()?;
        Some("-include opening.h")
    }
}

/// It takes the source's name, so that the compiler's messages are the same with it as without.
fn text_for(recipe: &Recipe) -> String {
    format!("#line 1 \"{}\"\n{}", recipe.files[0].0, recipe.headers)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::process::Supervisor;
    use super::*;
    use crate::check::languages::Language;

    #[test]
    fn a_header_is_made_once_and_serves_only_its_own_includes_and_profile() {
        let recipe = |headers: &str, profile| {
            let (language, variant) = (Language::named("cpp").unwrap(), Variant::default());
            let recipe = Recipe::new(language, "cpp", &variant, Purpose::Run);
            Recipe { headers: headers.into(), profile, ..recipe }
        };
        let (folder, precompiled) = (tempfile::tempdir().unwrap(), Precompiled::default());
        let made = folder.path().join("made");
        fs::write(&made, "precompiled").unwrap();
        let made = Executable::of_command(&[made.into()], &Supervisor::new(Duration::ZERO).into());
        let lists = recipe("#include <list>", Profile::Quick);
        precompiled.add(&lists, |_| Ok(Some(made.clone()))).unwrap();
        precompiled.add(&lists, |_| panic!("made again")).unwrap();

        let link = |recipe| precompiled.link_into(folder.path(), &recipe);
        assert_eq!(link(recipe("#include <map>", Profile::Quick)), None);
        assert_eq!(link(recipe("#include <list>", Profile::Judges)), None);
        assert_eq!(link(lists), Some("-include opening.h"));
        assert_eq!(fs::read(folder.path().join("opening.h.gch")).unwrap(), b"precompiled");
    }
}
